"""Questions about dependency trees, in any language."""
