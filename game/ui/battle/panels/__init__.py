"""What stands round the table. Each function declares one panel into a `Ui`."""
