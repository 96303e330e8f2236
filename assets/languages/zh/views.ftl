formula-magnetic-count = M(n, 朝向)
formula-bicolour-count = B(n, 任务)
formula-magnetic = k + ∑ M(n−1, 朝向)的最小值
formula-bicolour = k + c·G(n−1) + B(n−1, 子任务)的最小值
recursion = 代码与调用栈
tree-of-calls = 调用树
counting-in-binary = 二进制计数
counting-in-ternary = 三进制计数
counting-the-moves = 计算步数
every-position = 所有局面
moves-against-discs = 步数与圆盘数
at-the-monks-pace = 按每秒一步计
the-tale = 故事
no-recursion = 没有递归可以展示：这些走法是手动走出的、从列表读入的，或搜索得到的。
base-case-met = 递归出口：没有圆盘，什么也不用做
three-pillars-only = 这个三角形只是三根柱子时的局面图。
finish-in = 完成用时
a-minute = 一分钟
an-hour = 一小时
a-lifetime = 一辈子
short-story = 神庙里，僧侣把64个金盘从一根针移到另一根。等到最后一个金盘落下，世界就会终结。
code-signature = 把n个圆盘从起始柱移到目标柱：
story = 爱德华·卢卡斯讲过这样一个故事：贝拿勒斯的神庙里有一块黄铜板，上面立着三根钻石针。创世之时，梵天在其中一根针上穿了64个金盘。僧侣们昼夜不停地把它们移到另一根针上，等最后一个金盘落下，世界就会终结。
milestone-day = 一天
milestone-lifetime = 一辈子
milestone-history = 人类文明史
milestone-earth = 地球年龄
milestone-universe = 宇宙年龄
milestone-last-move = 终结
because-three-steps = 让开，移最大盘，叠回来
because-add-one = 两边同时加1
because-again = 依此类推，直到0
because-no-discs = 没有圆盘就是0步
because-take-one = 再把1减去
because-twins = 让开，移两个孪生盘，叠回来
because-four-carries = 搬四趟，顺序复原
because-doubled = 双盘玩法的步数
because-faces = 每种朝向都取最省的走法
because-pairs = 逐对选取最省的走法
no-colours = 这个三角形无法表示颜色。
because-twice = 经典玩法的每步走两次
because-classic = 经典玩法的步数
because-multiply = 展开
because-five-steps = 搬三趟，另走两步
because-one-round = 沿环前进一格
because-two-round = 沿环前进两格
because-park = 暂放k个圆盘，k取最优
because-allowed = 若允许a → b
because-forbidden = 若不允许
because-this-tower = 对这座塔而言
because-search = 由搜索得到
because-recurrence = 由递推式得到
column-discs = 圆盘数
column-moves = 步数
column-time = 用时
digit-names-disc = 哪一位变大，就移动哪个圆盘
digit-names-disc-briefly = 变大的数位对应圆盘
digits-name-nothing = 在此谜题中，数位与圆盘不对应
digits-name-nothing-briefly = 此处数位不对应圆盘
code-if-no-discs = 如果n为0：
code-do-nothing = 什么也不做
code-if-allowed = 如果允许从起始柱移到目标柱：
code-else = 否则：
code-park = 把上面k个从起始柱移到辅助柱
code-carry-rest = 移动其余圆盘，不经过辅助柱
code-fetch = 把上面k个从辅助柱移到目标柱
code-by-the-faces = 按朝向允许的最短走法：
code-carry-magnets = 移动n − 1个圆盘，或
code-move-magnet = 移动圆盘n并翻面
code-carry =
    把n − 1个从{ $from ->
        [source] 起始柱
        [target] 目标柱
        [spare] 辅助柱
       *[other] { $from }
    }移到{ $to ->
        [source] 起始柱
        [target] 目标柱
        [spare] 辅助柱
       *[other] { $to }
    }
code-move =
    把圆盘n从{ $from ->
        [source] 起始柱
        [target] 目标柱
        [spare] 辅助柱
       *[other] { $from }
    }移到{ $to ->
        [source] 起始柱
        [target] 目标柱
        [spare] 辅助柱
       *[other] { $to }
    }
one-disc = 圆盘{ $disc }
range-of-discs = 圆盘{ $first }至{ $last }
carry = 把{ $discs }从{ $from }移到{ $to }
carry-by-way-of = 借助{ $via }{ carry }
carry-briefly = 移{ $count }个，{ $from }到{ $to }
called = 调用：{ carry }
returned-idle = 返回，没有移动圆盘
returned = 返回：用{ n-moves }移好了{ $discs }
folded-levels = …{ n-levels }…
follow-call = 跟踪调用{ $number }
go-to-call = 跳到第{ $level }层，第{ $first_move }步
focus-on = 放大或缩小“{ $view }”
digit-goes-up = 数到{ $count }：第{ $disc }位变大，所以移动圆盘{ $disc }
digit-goes-up-briefly = 第{ $disc }位变大：移动圆盘{ $disc }
digit-went-up = 数到{ $count }：第{ $disc }位变大，所以移动了圆盘{ $disc }
digit-went-up-briefly = 第{ $disc }位变大：移动了圆盘{ $disc }
points-of-largest = 每个点表示最大的{ $sizes }种圆盘所在的位置
points-of-largest-briefly = 最大的{ $sizes }种圆盘
points-of-twins = 每个点是一个孪生盘不分开的局面
points-of-twins-briefly = 孪生盘不分开
points-and-lines = 每个点是一个局面，每条线是一步
points-and-lines-briefly = 每条线是一步
ages-of-the-universe = { $time }：{ ages-of-the-universe-briefly }
ages-of-the-universe-briefly = 宇宙年龄的{ $ages }倍
waits-at-line = 第{ $line }行
time-line = 岁月时间轴
age-in-words = { $time }后：{ $age }
milestone-red-giant = 红巨星
milestone-white-dwarf = 白矮星
calls-on-the-stack = 栈中有{ n-calls }
call-returns = 返回
test-holds = 是
test-fails = 否
hours-of-a-day = 24小时
code-line = 第{ $number }行：{ $code }
running-line = 第{ $number }行，正在执行：{ $code }
