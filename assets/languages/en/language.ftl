# How the language writes and reads numbers, and who speaks it.

# A name from https://huggingface.co/rhasspy/piper-voices
narrator-voice = en_US-ljspeech-medium

decimal-separator = .
group-separator = ,
# With 5, a number of four digits is not grouped.
fewest-grouped-digits = 4

# Name just those powers of ten that the language names. Past the last, a number is written as 1.8·10¹⁹.
ten-to-the-6 = { $amount } million
ten-to-the-9 = { $amount } billion
ten-to-the-12 = { $amount } trillion
ten-to-the-15 = { $amount } quadrillion
ten-to-the-18 = { $amount } quintillion
ten-to-the-21 = { $amount } sextillion
ten-to-the-24 = { $amount } septillion
ten-to-the-27 = { $amount } octillion
ten-to-the-30 = { $amount } nonillion
ten-to-the-33 = { $amount } decillion
ten-to-the-36 = { $amount } undecillion
ten-to-the-9-briefly = { $amount } bn

# Every form that people type into a field, with a space between them.
words-for-seconds = second seconds
words-for-minutes = minute minutes
words-for-hours = hour hours
words-for-days = day days
words-for-weeks = week weeks
words-for-months = month months
words-for-years = year years
words-for-centuries = century centuries
words-for-thousand = thousand
words-for-one = a an one
words-between-numbers = and
number-is-ambiguous = { $text } could mean two different numbers; type it in plain digits, with no sign between the thousands
