# The answer key for every language. Ids are those of the headings in questions.md.
# `step` is where the simulator shows the evidence, on the first preset.

first-merge: {answer: top-frequency, step: 0}
smaller-vocabulary: {answer: fewer-merges, step: 3}
whole-word: {answer: more-frequent, step: 8}
