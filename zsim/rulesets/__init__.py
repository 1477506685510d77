"""The games. Each package holds the content schema, kernel and result columns of one."""
