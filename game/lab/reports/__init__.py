"""The lab's results as HTML pages, charts and spreadsheets."""
