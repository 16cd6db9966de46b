"""Playing with a friend elsewhere: hosting, joining, and the battle with its chat."""
