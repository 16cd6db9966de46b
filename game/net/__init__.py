"""A battle between two computers: the invitation, the connection and the log that both keep."""
