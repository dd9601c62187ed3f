"""How names are found and taken apart in any language that writes them with capitals."""
