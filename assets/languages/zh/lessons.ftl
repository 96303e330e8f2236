too-many-pictures = { $place }：一节微课最多有{ $limit }张不同的图片；请拆分微课
character-has-no-font = { $place }：没有字体包含“{ $character }”（U+{ $code }）的轮廓；请用font = "file.ttf"指定包含它的字体
draft-has-no-shots = 微课至少要有一个镜头；请先添加，再保存
caption-has-no-font = 这里没有字体能显示镜头{ $shot }字幕中的第{ $position }个字符（U+{ $code }）；请删掉它，或安装包含它的字体，才能保存微课
file-is-no-font = 不是TrueType或OpenType字体
file-cannot-be-kept = 无法存入临时文件：{ $error }
file-is-silent = 里没有声音
file-runs-too-long = 超出了视频的时长上限{ $limit }；请剪短
the-speech = 旁白
target-is-absent = { $place }：这里没有{ $target }：{ $reason }
target-not-shown = 请把{ $view }加入show
target-pillars = 柱子只有A至{ $last }
file-is-outside = { $place }：{ $name }不在微课的文件夹内，而在{ $folder }中；请把它移到微课旁边，或用--root允许该文件夹
note-caption-hidden = 这条字幕不会显示，因为show中没有captions
caption-limit = { $lines }行或{ $characters }个字符
note-caption-too-long = 字幕超过{ $limit }就会小得看不清；请分到几个镜头中
note-caption-too-brief = 读完这条字幕约需{ $needed }秒，但它只显示{ $given }秒；请延长镜头或精简文字
draft-needs-sections = 每个镜头都以[[shot]]开头，才能在这里编辑此微课；请用文本编辑器修改
edit-would-move-discs = 这会改变另一个镜头的局面；请用文本编辑器为那个镜头单独设置start
no-shot-to-update = 没有选中镜头；请在镜头条中选择一个，或把当前画面添加为新镜头
updated-shot = 已更新镜头{ $number }
draft-too-large = 一节微课最大为{ $limit }KiB；请另建一节
draft-is-newer = 这份草稿的版本是{ $version }；请更新hanoi
mark-too-late = { $place }：appear：出现得太晚，来不及看到；请延长镜头，或让它早些出现
note-mark-in-every-shot = [[mark]]会出现在每个镜头中；只用于一个镜头时请写[[shot.mark]]
too-many-marks = { $place }：每个镜头和文件开头各最多有{ $limit }个标注；请删去一些
arrow-needs-target = 请写出箭头指向的对象，或两个对象，如["digit 4", "disc 4"]
picture-has-text = { $place }：图片不能带文字；请为文字另设一个标注
mark-has-place = { $place }：它的文字跟随{ $shape }；请用side = "above"选择方位，或去掉place
mark-has-several-shapes = { $place }：标注只能是text、arrow、ring、brace、strike、tint、image之一；只有text可与其他类型同用
vanish-too-early = { $place }：vanish必须晚于appear
bad-mark-size = 请写0.25到8之间的数（1为正常大小），而不是{ $text }
lesson-unreadable = 无法读取微课{ $name }：{ $error }
lesson-too-large = { $name }超出了微课的大小上限{ $limit }KiB；请拆分
lesson-not-unicode = { $name }:{ $line }：编码既不是UTF-8也不是UTF-16；请把文件存为UTF-8
unknown-lesson = 没有名为{ $name }的微课；内置的有{ $list }{ $hint }
toml-problem = { $place }：{ $line }有误：{ $problem }
lesson-is-newer = 此版本能读取格式1和2的微课，不能读取格式{ $format }；请更新hanoi
lesson-shot-count = { $place }：微课需要1至{ $limit }个以[[shot]]开头的小节
played-move-is-illegal = 第{ $number }步（{ $from }{ $to }）违规：{ $reason }
disc-in-the-air = 此镜头开始时有圆盘还在空中；请让上一个镜头在完整的一步之后结束
own-move-count = 一个镜头自带的走法应有1至{ $limit }步
bad-own-move = { $text }不是一步移动；请写出此谜题中两根不同的柱子，如AC AB
key-given-twice = { $place }：{ $key }在这里以两种拼写出现了两次；请只保留一个
note-markup-needs-format = 这段文字会按原样显示；要使用颜色和公式，请在文件开头写上format = 2
maths-in-double-quotes = 双引号内的反斜杠表示转义；请把公式放在单引号内，以保留反斜杠
key-needs-section = { $place }：{ $key }应是以[[{ $key }]]开头的小节
key-belongs-at-top = { $place }：{ $key }应写在文件开头，第一个[[shot]]之前
unknown-key = { $place }：这里没有{ $key }这个键{ $hint }（{ $keys }）
text-too-long = 一段文字最多有{ $limit }个字符；请分到两个镜头中
value-is-a-table = 请写数字、列表或带引号的文字
too-many-formula-lines = { $place }：公式视图最多容纳{ $limit }行；请分到两个镜头中
note-formula-hidden = 这几行没有显示；请把formula加入show，或写上focus = "formula"
moves-and-until = 一个镜头要么播放自带的走法，要么播放到某一步；请把until放到下一个镜头
shot-has-no-length = 镜头时长必须大于0
rest-too-long = 它是duration的一部分，所以必须比duration短
note-pace-without-moves = 此镜头中没有圆盘移动；请用until指明播放到哪一步
lesson-too-long = { $place }：微课{ $excess }；请缩短duration
camera-outlasts-shot = { $place }：camera：视角移动的时间比镜头还长；请缩短over，或延长镜头
bad-camera-number = 请写{ $low }到{ $high }之间的数，而不是{ $text }
camera-aims-at-view = 视角只能对准圆盘、柱子、局面图的节点或条形；要放大其他视图，请用focus
bad-gain = 请写-60到12之间的分贝数，而不是{ $text }
speech-outlasts-shot = { $place }：旁白长{ $needs }秒，而镜头只有{ $has }秒；请加长或去掉duration，或精简旁白
typed-markdown-fence = 粘贴微课时带上了Markdown的代码块标记；请删除由反引号组成的行
typed-curly-quote = 文字处理软件插入了弯引号{ $quote }；请换成英文直引号"
special-space = 不换行空格或其他特殊空格
invisible-character = 不可见字符
typed-odd-character = 这里有{ $kind }（U+{ $code }）；请删掉它，改为普通的半角空格
typed-bare-value = 除了单纯的数字，其他值都要加引号，如until = "2^3-1"
typed-backslash = 双引号内的反斜杠表示转义；请改用单引号，以保留反斜杠
escape-tab = 制表符
escape-backspace = 退格符
escape-form-feed = 换页符
escape-return = 回车符
note-lost-backslash = 双引号内的\{ $letter }变成了{ $meaning }；用单引号才能保留反斜杠
bad-target = { $text }没有指向任何对象；请写disc 4、discs 1-3、pillar A、digit 4、line 5、term n + 1、node ABA、bar 7或view tree
bad-place = 请写{ $places }之一，或取值在0到1之间的[x, y]，或disc 4这样的对象，而不是{ $text }
markup-command-outside-maths = \times之类的命令要写在两个$之间；要显示反斜杠本身，请写\\
markup-bad-colour = 颜色应写成{"{"}disc 4|文字{"}"}，符号本身应写成\{"{"}，而不是{ $text }
markup-stray-brace = 这个{"}"}没有配对；要显示符号本身，请写\{"}"}
markup-unclosed = 有一个{ $sign }没有闭合；请补全，或写\{ $sign }来显示符号本身
maths-unclosed-brace = 公式中有一个{"{"}没有闭合
maths-unknown-command = 没有{ $command }这个公式命令{ $hint }
target-discs = 圆盘只有1至{ $count }
target-digits = 数位只有1至{ $count }
target-lines = 行号只有1至{ $count }
unmarked-utf-sixteen = 这不是文本，或是没有字节顺序标记的UTF-16；请存为UTF-8
the-sound = 声音
maths-too-large = 一个公式最多有{ $limit }个符号；请分成几行
maths-is-not-tex = 无法按TeX解析公式：{ $problem }
maths-has-no-font = 没有用于\mathfrak或\mathscr的字体；请改用\mathcal或\mathbb
valid-keys = 可用的键有{ $keys }
valid-keys-or-setting = 可用的键有{ $keys }，以及各项设置
camera-arrives-too-early = { $place }：视角还没开始移动就要到位；请选一个靠后的词
sound-needs-file = { $place }：{ $key }需要指定文件，如{"{"} file = "a.ogg" {"}"}
time-needs-word = { $place }：{ $key }应是"2s"这样的时间，或旁白中的一个词，如{"{"} word = "翻倍" {"}"}
word-needs-shot = { $place }：旁白中的词只属于一个镜头；请把它改为该镜头的[[shot.mark]]
shot-says-nothing = { $place }：此镜头没有可用来定时的文字；请为它添加say或caption
word-is-not-spoken = { $place }：此镜头的旁白中没有{ $word }{ $hint }
word-is-spoken-less = { $place }：nth太大；{ $word }在此镜头的旁白中只出现{ $count }次
bad-nth = 它从1开始计数，不能是{ $text }
note-words-estimated = 旁白中各词的时间是根据文字估算的；使用--narrate和hanoi voice安装的Piper才能得到准确时间
time-is-after-shot = { $place }：{ $key }的时间在镜头结束之后；请把它提前，或延长镜头
line-comes-too-early = { $place }：这一行会比上一行先出现；各行必须按顺序出现
entry-needs-key = { $place }：写成表的行需要{ $key }，如{"{"} text = 'n + 1', appear = "2s" {"}"}
tint-needs-term = 它用于给公式中的项或条形着色，如"term n + 1"；圆盘请用highlight
plot-needs-values = { $place }：图表需要bars和points中的一个，如plot = {"{"} x = "圆盘数", y = "步数", bars = [[1, 1], [2, 3]] {"}"}
plot-value-count = 它应是含1至{ $limit }个数对的列表，如[[1, 1], [2, 3]]
plot-value-is-no-pair = 每个值都应是[2, 3]这样的数对，而不是{ $text }；大数请去掉逗号，或加上引号
plot-value-is-no-number = { $text }不是数字
plot-has-bar-twice = 有两个条形都叫{ $name }；请给它们不同的x
log-needs-positive = { $place }：{ $name }的值不大于0，无法画在对数刻度上；请设置scale = "linear"
note-plot-hidden = 图表没有显示；请加上focus = "plot"，或把plot加入show
pronounce-needs-table = { $place }：pronounce应是一个表，如pronounce = {"{"} "Sierpiński" = "谢尔宾斯基" {"}"}
pronunciation-count = { $place }：pronounce最多有{ $limit }个词，且都不能为空
maths-needs-say = { $place }：这个公式无法直接朗读；请用say = "…"写出此镜头的旁白
words-that-begin-a-phrase = 但 但是 而 而且 或 或者 却 就 并 再 所以 因为 如果 然后 直到
target-terms = 正在显示的公式中没有哪一行包含它
target-nodes = 节点由{ $count }个字母（A、B或C）组成，从最大的圆盘起，每个圆盘一个
target-no-graph = 此谜题没有局面图
target-bars = 正在显示的条形和点都没有这个x
scale = 条形的刻度
show-plot = 微课的图表
no-plot = 图表显示的是微课提供的数据。
choice-plot = 图表
choice-linear = 线性
choice-log = 对数
target-term-count = nth最大为{ $count }，因为它在任何一行中都没有出现更多次
one-effect = { $place }：一个镜头只能播放一个音效；请拆分镜头，或把声音合并成一个文件
word-needs-table = 它应是"2s"这样的时间，或旁白中的一个词，写作{"{"} word = "{ $word }" {"}"}
camera-stage-needs-close-up = { $place }：target为条形或节点时，才用stage代替yaw和pitch来指定谜题的视角；其他情况请写camera = "top"
translation-is-newer = 此版本能读取格式1的译文，不能读取格式{ $format }；请更新hanoi
translation-needs-words = { $name }没有[words]小节，不是译文文件；可用hanoi translate生成一个
translation-needs-text = { $place }：原文和译文都要加引号，如"Two discs" = "两个圆盘"
