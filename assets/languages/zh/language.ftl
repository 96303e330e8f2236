narrator-voice = zh_CN-huayan-medium

decimal-separator = .
group-separator = ,
fewest-grouped-digits = 4

ten-to-the-4 = { $amount }万
ten-to-the-8 = { $amount }亿
ten-to-the-12 = { $amount }万亿
ten-to-the-16 = { $amount }亿亿

words-for-seconds = 秒 秒钟
words-for-minutes = 分 分钟
words-for-hours = 时 小时 钟头
words-for-days = 天 日
words-for-weeks = 周 星期 礼拜
words-for-months = 月
words-for-years = 年
words-for-centuries = 世纪
words-for-thousand = 千
words-for-one = 一
words-between-numbers = 个 又 零 和
number-is-ambiguous = { $text }可能表示两个不同的数；请只用数字输入，不要加千位分隔符
