under-a-nanosecond = 不到1纳秒
n-moves = { $moves }步
n-discs = { $discs }个圆盘
n-pairs = { $pairs }对圆盘
n-pillars = { $pillars }根柱子
n-shots = { $shots }个镜头
n-lines = { $lines }行
n-calls = { $calls }个调用
n-levels = { $levels }层
n-steps = { $steps }个步骤
n-nanoseconds = { $nanoseconds }纳秒
n-microseconds = { $microseconds }微秒
n-milliseconds = { $milliseconds }毫秒
n-seconds = { $seconds }秒
n-minutes = { $minutes }分钟
n-hours = { $hours }小时
n-days = { $days }天
n-years = { $years }年
minutes-and-seconds = { $minutes }分{ n-seconds }
hours-and-minutes = { n-hours }{ n-minutes }
days-and-hours = { n-days }{ n-hours }
moves-per-second = 每秒{ n-moves }
steps-per-second = 每秒{ n-steps }
speed-briefly = { $speed }/秒
presumed-count = { n-moves }（推测最优）
film-summary = { n-shots }，{ $length }
month-name =
    { $month ->
        [jan] 1月
        [feb] 2月
        [mar] 3月
        [apr] 4月
        [may] 5月
        [jun] 6月
        [jul] 7月
        [aug] 8月
        [sep] 9月
        [oct] 10月
        [nov] 11月
       *[dec] 12月
    }
n-frames = { $frames }帧
n-pictures = { $pictures }张图片
n-files = { $files }个文件
