# Interface strings. Keep the names, the quotes and each {placeholder}.

site:
  name: "Learn BPE"
  description: "Watch Byte Pair Encoding learn a vocabulary one merge at a time, on your own corpus."
  language: "Choose a language"
  dark: "Switch to dark mode"
  light: "Switch to light mode"
  search: "Search the site"
  search_starting: "Getting search ready"
  licences: "Third-party licences"
  not_found: "This page was not found"

nav:
  index: "Lesson"
  real-tokenizer: "A real tokenizer"

translation:
  missing_section: "This part is not fully translated yet; what is missing is shown in {language}."
  stale_section: "The original of this part has changed, so the translation may be out of date."
  missing_strings: "Some interface text is not translated yet and is shown in {language}."
  stale_strings: "The translation of some interface text may be out of date."

presets:
  paper: "The paper's corpus"
  overlap: "Overlapping pairs"
  word-ends: "Word ends"
  syllables: "Vietnamese syllables"
  loud-word: "One loud word"

badges:
  edit: "Editable corpus"
  step: "One merge at a time"
  live: "Recomputed live"

languages:
  vi: "Vietnamese"
  en: "English"

common:
  winner: "wins"
  tied: "tied"
  right: "That's right"
  wrong: "Not quite"
  choice_letters: "A B C D"
  tokens:
    one: "{n} token"
    other: "{n} tokens"
  percent: "{value}%"
  left_out: "{n} more not shown."
  unseen: "Never seen in training"
  unseen_list: "Never seen in training: {characters}"
  curve: "Tokens fall as the vocabulary grows. Now: vocabulary size {vocabulary}, token count {tokens}."
  as_table: "Show the data as a table"
  evidence: "See it in the simulator"
  clear: "Clear my answers"
  copy_link: "Copy link"
  link: "Link to share"
  copied: "Copied"
  retry: "Try again"
  python_loading: "Loading Python. What you did is kept…"
  python_failed: "Python could not be loaded, so nothing new can be computed. Check your connection."
  python_off: "This preview has no Python, so it shows only pre-generated results."
  no_script: "Turn on JavaScript to use this part."

stats:
  step: "merges run"
  vocabulary: "vocabulary entries"
  tokens: "tokens in the corpus"
  pieces: "pieces per word"

columns:
  step: "Step"
  pair: "Pair"
  frequency: "Frequency"
  containing: "Words containing"
  seen_in: "Seen in"
  word: "Word"
  count: "Count"
  piece: "New piece"
  pieces: "Pieces"
  length: "How many"

simulator:
  name: "BPE simulator"
  preset: "Choose a corpus"
  own: "Your corpus"
  linked: "Corpus from a link"
  corpus: "One word and its count per line"
  next: "Merge"
  back: "Back"
  play: "Play"
  pause: "Pause"
  reset: "Reset"
  words: "Words"
  pairs: "Adjacent pairs"
  more_pairs:
    one: "{n} more pair"
    other: "{n} more pairs"
  no_pairs: "No pair is left."
  vocabulary: "Vocabulary"
  entries: "{start} starting + {learned} learned"
  chart: "More vocabulary, fewer tokens"
  try: "Try a word"
  try_example: "such as lowest"
  tables: "See every step as tables"
  no_script: "JavaScript is off, so only step 0 is shown here."
  projector: "Projector"
  leave_projector: "Leave"
  other_tools: "What other tools do"
  other_tools_hint: "Change a convention and watch the first merge change."
  tie: "On a tie, take"
  marker: "End-of-word marker"

ties:
  first: "The first met (this lesson)"
  greatest: "The last sorted (subword-nmt)"
  oldest: "The oldest (Hugging Face)"

markers:
  separate: "Separate (this lesson)"
  glued: "Glued on (subword-nmt)"
  none: "None (Hugging Face)"

# Each completes a sentence through {rule}.
tie_rules:
  first: "comes first in the corpus"
  greatest: "sorts last by character code"
  oldest: "is made of the oldest pieces"

narration:
  start: "Nothing is merged yet. Each word is still a row of separate symbols."
  merged: "Step {step} joined {pair} into {piece}, with frequency {sum}."
  won_tie:
    one: "It tied with {n} other pair, and won because it {rule}."
    other: "It tied with {n} other pairs, and won because it {rule}."
  overlap:
    one: "Its occurrences overlap, so the corpus lost only {n} token."
    other: "Its occurrences overlap, so the corpus lost only {n} tokens."
  next: "Next: {pair} leads with frequency {count}."
  next_tie: "Next: {n} pairs tie at frequency {count}; {pair} wins because it {rule}."
  finished: "Every word is now one piece. Nothing is left to merge."
  stopped: "The simulator stops at step {limit}. To go further, use the lab."

predict:
  switch: "Predict the merge"
  prompt: "Which pair is merged next? Press the + between two pieces in the words."
  hidden: "The frequencies are hidden until you pick a pair."
  pick: "Pick the pair {left} and {right}"
  yours: "You picked {pair}: {sum}."
  winner: "The winner is {pair}: {sum}."
  lost_tie: "Your pair has the top frequency too. It lost only on the tie rule: the other {rule}."

steps:
  title: "Every step: {preset}"
  step: "Step {step}"
  merges:
    one: "{n} merge"
    other: "{n} merges"
  open: "Open this corpus in the simulator"

quiz:
  fresh: "Nothing answered yet"
  answered: "{n} answered"
  again: "Try again"
  reveal: "Show the answer"

practice:
  # Real words, with similar ones side by side. A few need one letter three times in a row.
  words: "sing ring sting string rising resting rest test tests nest sent tent ten teen seen sheet
    these there here her hear heat eat tea seat east least late later rate tear near earn learn lean
    lane land sand and banana band ban hmmm brrr shhh zzz"
  set: "Set {seed}"
  seed: "Set number"
  start: "Open this set"
  new_set: "New set"
  own: "Use your own corpus"
  use_own: "Ask about this corpus"
  worksheet: "Print as a worksheet"
  next: "Next question"
  done: "You have finished this set. How about another?"
  returning: "You missed this kind earlier. Have another go."
  too_small: "This corpus is too small or too uniform for a question about {kind}. Add a few words that share letters, with different counts."
  answer: "The answer is {letter}."
  unknown_token: "One “unknown” token"
  kinds:
    frequency: "a pair's frequency"
    next_merge: "the next merge"
    tokens: "the token count"
    vocabulary: "the vocabulary size"
    cut: "how a word is cut"
    unseen: "an unseen word"
  ask:
    frequency: "In the corpus below, what is the frequency of {pair}?"
    next_merge: "The corpus is now cut as below. Which pair is merged next?"
    tokens: "After merging {pair}, how many tokens does the whole corpus below have?"
    vocabulary:
      one: "After {n} merge on the corpus below, how many entries does the vocabulary have?"
      other: "After {n} merges on the corpus below, how many entries does the vocabulary have?"
    cut:
      one: "After {n} merge on the corpus below, how is {word} cut?"
      other: "After {n} merges on the corpus below, how is {word} cut?"
    unseen: "BPE learned these merges, in order. It never saw {word}, but knows all its letters. How is it cut?"
  working:
    frequency: "Add up every occurrence: {sum}."
    tokens: "Each join saves one token: {before} − {joins} = {after}."
    vocabulary: "Starting symbols, marker included, plus merges: {start} + {merges} = {size}."
    cut: "The merges, in order, are {merges}. On this word: {cuts}."
  mistakes:
    counts: "You ignored the counts: a word counts as many times as it occurs."
    marker: "You forgot the end-of-word marker: it is counted and merged like any other symbol."
    alphabet: "You broke the tie by the alphabet. Here the pair met first in the corpus wins."
    loudest: "You looked only at the most frequent word. A frequency adds up every word that has the pair."
    once: "You counted the pair once in each word. Every occurrence counts, overlapping ones too."
    overlap: "You merged an overlap twice. Three equal letters count as two pairs, but only one can be joined."
    one_token: "You joined the pair in one place. A merge joins it throughout the corpus."
    in_use: "You counted only the pieces still seen in the words. The vocabulary never drops an entry."
    only_merges: "You counted only the learned pieces. The starting symbols are entries too."
    one_short: "You stopped one merge early."
    one_over: "You went one merge too far."
    longest: "You took the longest piece that fits. BPE applies its merges in the order it learned them."
    unknown: "You treated the whole word as unknown. A new word can be cut as long as its letters were seen."
    letters: "You left the letters apart. The merges apply to new words too."

worksheet:
  sheet: "BPE worksheet, set {seed}"
  key: "Answer key, set {seed}"
  name: "Name:"
  rules: "The highest frequency wins; on a tie, the pair met first. Circle one answer and show your working in the box."
  print_sheet: "Print the sheet"
  print_key: "Print the key"
  on_screen: "Do it on screen"

domains:
  sentence: "A sentence that is in neither sample"
  example: "The doctor treated the patient for a chronic kidney infection with antibiotics."
  trained_on_news: "Trained on news"
  trained_on_medical: "Trained on medical text"
  held_out: "Held-out text"
  tested_on_news: "news"
  tested_on_medical: "medical"

coverage:
  zipf: "A word's occurrences against its rank, on two logarithmic axes"
  rank: "Rank of the word"
  occurrences: "Occurrences"
  language: "News in"
  size: "Vocabulary size"
  covered: "Text covered"
  words: "Whole words"
  bpe: "BPE pieces"
  length: "Tokens per word"
  embedding: "Embedding parameters"
  millions: "Embedding table, million parameters"
  summary: "With {size} entries, whole words cover {words} of the held-out text and BPE covers {bpe}. BPE takes {length} tokens per word and an embedding table of {embedding} parameters."

scarcity:
  share: "Vietnamese share of training"
  cost: "Tokens in the held-out text"
  ratio: "Vietnamese to English"
  real: "Real tokenizers: Vietnamese to English"
  summary: "With {share} Vietnamese, the same content costs {vi} tokens in Vietnamese and {en} in English: {ratio} times as many."

units:
  text: "Any few characters"
  example: "café việt 🌏"
  nfc: "Composed (NFC)"
  nfd: "Decomposed (NFD)"
  code_points:
    one: "{n} code point"
    other: "{n} code points"
  bytes:
    one: "{n} byte"
    other: "{n} bytes"
  by_character:
    one: "Character-level BPE: {n} token"
    other: "Character-level BPE: {n} tokens"
  by_byte:
    one: "Byte-level BPE: {n} token"
    other: "Byte-level BPE: {n} tokens"

lab:
  text: "1. Text"
  paste: "Paste text or open a UTF-8 file, up to {limit} MB"
  open_text: "Open a text file"
  chosen: "Used in place of the box:"
  typed: "Pasted text"
  samples:
    news: "News sample"
    medical: "Medical sample"
  training: "2. Train"
  size: "Vocabulary size"
  convention: "Convention"
  conventions:
    lesson: "This lesson"
    subword_nmt: "subword-nmt"
    huggingface: "Hugging Face"
    gpt2: "GPT-2 (bytes)"
  train: "Train"
  open_model: "Open a tokenizer file"
  download_size: "The first time, this page downloads a full Python (Pyodide), up to {size} MB."
  downloading: "Downloading and starting Python…"
  reading: "Counting words: {done} / {total} bytes"
  merging: "Merging: {done} / {total}"
  cancel: "Cancel"
  cancelled: "Cancelled."
  ready:
    one: "Done: the tokenizer has {n} merge."
    other: "Done: the tokenizer has {n} merges."
  ran_out: "The vocabulary stopped at size {size}, because the text has no more pairs worth merging."
  explore: "3. Explore"
  current: "Tokenizer"
  compare: "Compare with"
  nothing: "Nothing"
  sentence: "Your sentence"
  at_size:
    one: "Vocabulary size {size}, after {n} merge"
    other: "Vocabulary size {size}, after {n} merges"
  tree: "How a piece was built"
  choose_piece: "Press a piece to see its tree of merges."
  starting_symbol: "This is a single symbol; no merge made it."
  merge_number: "merge {number}"
  no_curve: "This file does not record the token counts of its training."
  merges: "Merges"
  search: "Find a piece"
  found:
    one: "{n} merge found, {shown} shown."
    other: "{n} merges found, {shown} shown."
  export: "Download"
  export_hint: "Files are written at the vocabulary size on the slider."
  download: "Download {file}"
  how_to_load: "How to load it"

problems:
  empty: "Type one word and its count on each line, such as “low 5”."
  skipped_line: "Line {line} (“{text}”) was taken for a heading and skipped."
  split_phrase: "Line {line}: “{text}” has a space, so each part counts as a word with the same count. So do other lines like it."
  total_line: "Line {line} (“{text}”) is counted as a word, but its count is the sum of all the others. If it is a total, delete it."
  missing_count: "Line {line}: “{text}” has no count. Add a whole number after the word."
  missing_word: "Line {line}: “{text}” has a count but no word."
  bad_count: "Line {line}: a count must be a positive whole number in digits, not “{text}”."
  grouped_count: "Line {line}: “{text}” could be thousands or a fraction. Write a whole number without separators."
  huge_count: "Line {line}: the count has more than {limit} digits."
  unclear_line: "Line {line}: it is unclear which part of “{text}” is the count. Write one word and one number, without thousands separators."
  running_text: "Line {line} looks like a sentence, but this needs one word and its count on each line. For running text, use the lab."
  control_character: "Line {line} has a control character, so this is not plain text."
  long_word: "Line {line} has a word longer than {limit} characters."
  too_large: "The corpus is over {limit} KB. Shorten it, or use the lab for large texts."
  bad_seed: "A set number is a whole number of at most {limit} digits."
  too_long_to_share: "This corpus is too long to fit in a link. Shorten it, or send it as a file."
  link_damaged: "The link is cut short or damaged, so this is the default page. Ask for the link again."
  link_oversized: "The link is longer than allowed, so this is the default page."
  link_newer: "The link was made by a newer version of this site. Reload the page when you are online."
  empty_text: "There is no text: the file or the box is empty."
  pdf_file: "This is a PDF file. Copy its text out, or save it as plain text (.txt)."
  word_file: "This is a Word, Excel or zip file. Save it as plain text (.txt or .csv)."
  not_utf8: "This file cannot be decoded as UTF-8. Save it again with the UTF-8 encoding."
  unreadable_file: "The browser could not read this file. Choose it again."
  file_too_large: "The text is over {limit} MB. Use part of it, or the bpe-docs train command."
  out_of_memory: "The browser has too little memory for this text. Try part of it."
  bad_size: "The vocabulary size must be a whole number, at most {limit}."
  small_vocabulary: "The starting symbols alone number {start}. Choose a larger vocabulary size."
  damaged_model: "The file is damaged, or is not a BPE tokenizer."
  damaged_model_line: "The file is damaged at line {line}, or is not a BPE tokenizer."
  unsupported_model: "This tokenizer uses an algorithm, normalisation or way of splitting that is not supported here."
  bytes_have_no_marker: "Byte-level BPE has no end-of-word marker."
  codes_need_marker: "The subword-nmt format always has an end-of-word marker, and this convention has none."
  codes_need_merges: "subword-nmt cannot load a file with no merges."
  ranks_need_bytes: "The tiktoken format holds only byte-level BPE."
  alphabet_unknown: "This format needs the starting symbols, which the opened file does not list."
  marker_lookalike: "A piece ends in the very characters </w>, which this format would mistake for the marker."
