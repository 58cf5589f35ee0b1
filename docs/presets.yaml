# One `word count` a line. The first preset is the default.
# Each needs a title under `presets` in every language's strings.yaml.

paper: |
  low 5
  lower 2
  newest 6
  widest 3

overlap: |
  aaa 4
  baa 3
  aab 2

word-ends: |
  best 5
  rest 4
  estate 3
  destiny 2

syllables: |
  thương 6
  trường 5
  đường 4
  hương 3
  trăng 3
  thăng 2

loud-word: |
  zoo 20
  sing 3
  ring 3
  king 2
  wing 2
