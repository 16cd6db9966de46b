"""Win rates, intervals and fair costs, estimated from the results of battles."""
