"""From files to a graph of characters. `pipeline` gives the order of the steps."""
