"""Reading lines and tables of hands, and formatting results, for the commands that do so."""
