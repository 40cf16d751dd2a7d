break 1000
al C:c000 .tick
