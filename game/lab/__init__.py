"""The playtest lab: batches of battles, and the statistics, prices and reports made from them."""
