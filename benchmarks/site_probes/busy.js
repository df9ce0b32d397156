// Takes a core, as a hint does, but has nothing to do with the tables.
while (true);
