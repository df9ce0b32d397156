"""Tables: seats, prompts, undo, clocks and storage. They know no game by name, and no server.

A `Hall` holds the tables of one database. Each `Table` guards a `Party`, which is plain data with
the rules of who may do what. After each change the table saves, and only then publishes a new
`Answer` to each reader, so nobody ever sees what a crash could lose.
"""
