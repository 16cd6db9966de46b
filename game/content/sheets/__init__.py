"""Cards in spreadsheets, a row for each. The libraries are imported only when one is used."""
