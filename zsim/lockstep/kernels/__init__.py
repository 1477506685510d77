"""The compiled side. It takes `step` as an argument, so the rules are not compiled again."""
