"""Practice in a browser: a server on loopback, and its pages. They are a front on `repetition`, as the terminal is."""
