"""`castgraph read`: a local web app over the Python API."""
