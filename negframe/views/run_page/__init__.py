"""The page that `negframe run` writes: one file that loads nothing, built in flat memory.

`reviews` turns a batch into arrays, `tally` counts and samples them, the sections (`overview`,
`topics`, `groups`, `trends`, `ratings`) draw conclusions, and the templates show those.
"""
