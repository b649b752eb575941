"""The odds of poker hands: `equity`, `outs` and `study`, and the engines behind them."""
