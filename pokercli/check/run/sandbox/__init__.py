"""Linux's sandbox: what a program may read, how it is confined, and the proof that this holds."""
