"""What the steps hand to each other. No step changes a record that another made."""
