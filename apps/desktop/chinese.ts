<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AnswerLine</name>
    <message>
        <source>Make %1</source>
        <translation>算出 %1</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
</context>
<context>
    <name>Buzzers</name>
    <message>
        <source>Tap, or press %1</source>
        <translation>点这里，或按 %1</translation>
    </message>
    <message>
        <source>We both give up</source>
        <translation>都不会</translation>
    </message>
</context>
<context>
    <name>FileSheet</name>
    <message>
        <source>Home folder</source>
        <translation>主文件夹</translation>
    </message>
    <message>
        <source>Up one folder</source>
        <translation>上一级文件夹</translation>
    </message>
    <message>
        <source>No such files in this folder.</source>
        <translation>这个文件夹里没有这类文件。</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>There is no file with that name.</source>
        <translation>没有这个文件。</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>要替换这个文件吗？</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 已经存在。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>Finale</name>
    <message>
        <source>Today&apos;s five</source>
        <translation>今天的五道题</translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>时间到</translation>
    </message>
    <message>
        <source>Your time: %1. New hands tomorrow!</source>
        <translation>用时 %1。明天还有新题！</translation>
    </message>
    <message>
        <source>Your best before: %1</source>
        <translation>原纪录：%1 题</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>最好成绩：%1 题</translation>
    </message>
    <message>
        <source>Hands solved in two minutes</source>
        <translation>两分钟内算对的题数</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一次</translation>
    </message>
    <message>
        <source>First screen</source>
        <translation>回首页</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1赢了！</translation>
    </message>
</context>
<context>
    <name>FoundList</name>
    <message>
        <source>Earlier</source>
        <translation>之前的</translation>
    </message>
    <message>
        <source>Just now</source>
        <translation>刚才的</translation>
    </message>
</context>
<context>
    <name>GameHeader</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>错题重练</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>自选的牌</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>选择难度</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>%1 of %2 found</source>
        <translation>已找到 %1 / %2</translation>
    </message>
    <message>
        <source>Set cards</source>
        <translation>自己选牌</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>All solutions</source>
        <translation>全部解法</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>要离开这一场吗？</translation>
    </message>
    <message>
        <source>It ends here, and you go back to the first screen.</source>
        <translation>这一场会到此结束，回到首页。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
</context>
<context>
    <name>Hero</name>
    <message>
        <source>make24</source>
        <translation>算24点</translation>
    </message>
    <message>
        <source>%1 cards, each used once. Make %2!</source>
        <translation>%1 张牌，每张用一次，算出 %2！</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>冲刺</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>最好成绩：%1 题</translation>
    </message>
    <message>
        <source>Two minutes</source>
        <translation>限时两分钟</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日五题</translation>
    </message>
    <message>
        <source>Solved today: %1</source>
        <translation>今天算对 %1 题</translation>
    </message>
    <message>
        <source>Today&apos;s five</source>
        <translation>今天的五道题</translation>
    </message>
    <message>
        <source>Find them all</source>
        <translation>一题多解</translation>
    </message>
    <message>
        <source>Every solution</source>
        <translation>找出所有解法</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>双人抢答</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>看谁算得快</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>教师工具</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>Plus</source>
        <translation>加</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>减</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>乘</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>除以</translation>
    </message>
    <message>
        <source>Open bracket</source>
        <translation>左括号</translation>
    </message>
    <message>
        <source>Close bracket</source>
        <translation>右括号</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>退格</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>换牌</translation>
    </message>
    <message>
        <source>Keypad</source>
        <translation>写算式</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并牌</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>逐步演算</translation>
    </message>
    <message>
        <source>More help</source>
        <translation>再提示</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>make24</source>
        <translation>算24点</translation>
    </message>
    <message>
        <source>Quit the game?</source>
        <translation>要退出游戏吗？</translation>
    </message>
    <message>
        <source>Your finished rounds are saved.</source>
        <translation>已经完成的每一局都保存好了。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%2 题算对 %1 题</translation>
    </message>
</context>
<context>
    <name>MarksTab</name>
    <message>
        <source>A row for each answer</source>
        <translation>每个答案占一行</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>正在批改…</translation>
    </message>
    <message>
        <source>Use an Excel (xlsx) or CSV file with the columns name, cards and answer. Each different right answer earns a point.</source>
        <translation>请用 Excel（xlsx）或 CSV 文件，包含“姓名”“题目”“答案”三列。每个不重复的正确答案得一分。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Choose a pupil to see why points were lost.</source>
        <translation>点一位学生，查看失分原因。</translation>
    </message>
    <message>
        <source>Rows not marked: %1</source>
        <translation>有 %1 行无法批改</translation>
    </message>
    <message>
        <source>Save marks…</source>
        <translation>保存成绩…</translation>
    </message>
    <message>
        <source>Open a class file…</source>
        <translation>打开班级文件…</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标数</translation>
    </message>
    <message>
        <source>Whole numbers at every step</source>
        <translation>每一步都是整数</translation>
    </message>
    <message>
        <source>A wrong answer or a repeat costs a point</source>
        <translation>答错或重复扣一分</translation>
    </message>
    <message>
        <source>No point was lost.</source>
        <translation>没有失分。</translation>
    </message>
    <message>
        <source>Save the marks to see the rest.</source>
        <translation>其余内容请保存成绩后查看。</translation>
    </message>
    <message>
        <source>Open a class file</source>
        <translation>打开班级文件</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>marks.csv</source>
        <translation>成绩.csv</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正确</translation>
    </message>
</context>
<context>
    <name>NoticeLine</name>
    <message>
        <source>Buzz when you know it. First to %1 wins.</source>
        <translation>想到了就抢答，先得 %1 分的赢。</translation>
    </message>
    <message>
        <source>Now tap another card.</source>
        <translation>再点一张牌。</translation>
    </message>
    <message>
        <source>Choose a sign, or tap a different card.</source>
        <translation>选一个运算符，或者换一张牌。</translation>
    </message>
    <message>
        <source>Tap a card, a sign, then another card.</source>
        <translation>点一张牌、一个运算符，再点一张牌。</translation>
    </message>
    <message>
        <source>Use every card once to make %1.</source>
        <translation>每张牌用一次，算出 %1。</translation>
    </message>
    <message>
        <source>Tap the cards and signs. Use every card once.</source>
        <translation>点牌和运算符写算式，每张牌用一次。</translation>
    </message>
    <message>
        <source>%1 answers: %2 s to go</source>
        <translation>%1作答：还剩 %2 秒</translation>
    </message>
</context>
<context>
    <name>OperatorChoice</name>
    <message>
        <source>Signs</source>
        <translation>运算符</translation>
    </message>
</context>
<context>
    <name>PaceSheet</name>
    <message>
        <source>Choose a level</source>
        <translation>选择难度</translation>
    </message>
    <message>
        <source>Follow me</source>
        <translation>自动调整</translation>
    </message>
    <message>
        <source>Harder when you win, easier when you miss</source>
        <translation>连续算对就变难，算不出就变简单</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Any hand</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Just as the deck falls</source>
        <translation>抽到什么算什么</translation>
    </message>
</context>
<context>
    <name>Paused</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>添加玩家</translation>
    </message>
    <message>
        <source>Each player has their own results, kept on this computer.</source>
        <translation>每位玩家都有自己的成绩，保存在这台电脑上。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>要删除“%1”吗？</translation>
    </message>
    <message>
        <source>All their results go too. This cannot be undone.</source>
        <translation>这位玩家的全部成绩也会删除，无法恢复。</translation>
    </message>
</context>
<context>
    <name>PlayingCard</name>
    <message>
        <source>Card %1</source>
        <translation>牌 %1</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Little ones</source>
        <translation>启蒙</translation>
    </message>
    <message>
        <source>School</source>
        <translation>小学</translation>
    </message>
    <message>
        <source>Cards up to 10, no fractions</source>
        <translation>10 以内，不用分数</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>The whole deck, fractions too</source>
        <translation>整副牌，可以用分数</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Some hands are impossible</source>
        <translation>混有无解的牌</translation>
    </message>
    <message>
        <source>Add and subtract to make 10</source>
        <translation>用加减法凑 10</translation>
    </message>
</context>
<context>
    <name>ProgressPage</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>还没有成绩</translation>
    </message>
    <message>
        <source>Play a few hands, and your wins, times and streaks will show up here.</source>
        <translation>先玩几局，胜局、用时和连胜就会出现在这里。</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>算对</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>用了提示</translation>
    </message>
    <message>
        <source>Give-ups</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Wrong tries</source>
        <translation>答错次数</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最长连胜</translation>
    </message>
    <message>
        <source>Average time</source>
        <translation>平均用时</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最快用时</translation>
    </message>
    <message>
        <source>Hands won, week by week</source>
        <translation>每周正确率</translation>
    </message>
    <message>
        <source>Seconds for a win, week by week</source>
        <translation>每周平均用时（秒）</translation>
    </message>
    <message>
        <source>Hands won, by level</source>
        <translation>各难度正确率</translation>
    </message>
    <message>
        <source>Seconds for a win, by level</source>
        <translation>各难度平均用时（秒）</translation>
    </message>
    <message>
        <source>Hands that you miss most</source>
        <translation>最容易卡住的题型</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 题中 %1 题</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>导出记录</translation>
    </message>
    <message>
        <source>make24-history.csv</source>
        <translation>算24点记录.csv</translation>
    </message>
    <message>
        <source>Progress: %1</source>
        <translation>%1 的成绩</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>成绩</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>RoundEnd</name>
    <message>
        <source>Step by step</source>
        <translation>逐步演算</translation>
    </message>
    <message>
        <source>All solutions</source>
        <translation>全部解法</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>看结果</translation>
    </message>
    <message>
        <source>Next hand</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>真棒！</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>太厉害了！</translation>
    </message>
    <message>
        <source>You got it!</source>
        <translation>算对啦！</translation>
    </message>
    <message>
        <source>Nice work!</source>
        <translation>好样的！</translation>
    </message>
    <message>
        <source>%1 in a row!</source>
        <translation>连对 %1 题！</translation>
    </message>
    <message>
        <source>%1 with a hint</source>
        <translation>%1，用了提示</translation>
    </message>
</context>
<context>
    <name>RulesEditor</name>
    <message>
        <source>Target</source>
        <translation>目标数</translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation>每手几张牌</translation>
    </message>
    <message>
        <source>Highest card</source>
        <translation>最大的牌</translation>
    </message>
    <message>
        <source>J, Q and K count</source>
        <translation>J、Q、K 算几</translation>
    </message>
    <message>
        <source>Whole numbers at every step</source>
        <translation>每一步都是整数</translation>
    </message>
    <message>
        <source>Mix in impossible hands</source>
        <translation>混入无解的牌</translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>House rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>The daily five always follow the classic rules.</source>
        <translation>每日五题始终使用经典规则。</translation>
    </message>
</context>
<context>
    <name>SetCardsSheet</name>
    <message>
        <source>Set cards</source>
        <translation>自己选牌</translation>
    </message>
    <message>
        <source>Tap or type %1 cards</source>
        <translation>点选或输入 %1 张牌</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>退格</translation>
    </message>
    <message>
        <source>Play these cards</source>
        <translation>就用这几张</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>桌面</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Playing by keyboard</source>
        <translation>用键盘玩</translation>
    </message>
    <message>
        <source>Cards; T or 0 is 10 too</source>
        <translation>选牌；T 或 0 也表示 10</translation>
    </message>
    <message>
        <source>Signs and brackets</source>
        <translation>运算符和括号</translation>
    </message>
    <message>
        <source>Done, or the next hand</source>
        <translation>完成，或下一题</translation>
    </message>
    <message>
        <source>Take back, or clear</source>
        <translation>退一步、清空</translation>
    </message>
    <message>
        <source>Paste an answer</source>
        <translation>粘贴答案</translation>
    </message>
    <message>
        <source>Hint, no solution, give up</source>
        <translation>提示、无解、放弃</translation>
    </message>
    <message>
        <source>Deal, set cards</source>
        <translation>换牌、自己选牌</translation>
    </message>
    <message>
        <source>Step by step, all solutions</source>
        <translation>逐步演算、全部解法</translation>
    </message>
    <message>
        <source>Keypad or merge, pause</source>
        <translation>切换输入方式、暂停</translation>
    </message>
    <message>
        <source>Buzz in a duel</source>
        <translation>抢答</translation>
    </message>
    <message>
        <source>Next button, back</source>
        <translation>下一个按钮、返回</translation>
    </message>
    <message>
        <source>Full screen, quit</source>
        <translation>全屏、退出</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>SolutionList</name>
    <message>
        <source>Here is one. Looking for the rest…</source>
        <translation>找到了一种，正在找其余的…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>There is just one way.</source>
        <translation>只有一种解法。</translation>
    </message>
    <message>
        <source>%1 different ways, simplest first.</source>
        <translation>共 %1 种不同的解法，简单的在前。</translation>
    </message>
    <message>
        <source>These cards cannot make %1.</source>
        <translation>这手牌算不出 %1。</translation>
    </message>
    <message>
        <source>Cancelled before the search was finished.</source>
        <translation>已取消，搜索没有完成。</translation>
    </message>
    <message>
        <source>The search needs too much memory, and was not finished.</source>
        <translation>需要的内存太多，搜索没有完成。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>逐步演算</translation>
    </message>
</context>
<context>
    <name>SolverPage</name>
    <message>
        <source>Solver</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Cards (2 to 10 of them)</source>
        <translation>牌（2 到 10 张）</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标数</translation>
    </message>
    <message>
        <source>Like 3 3 8 8</source>
        <translation>例如 3 3 8 8</translation>
    </message>
    <message>
        <source>Whole numbers at every step</source>
        <translation>每一步都是整数</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Less</source>
        <translation>减少</translation>
    </message>
    <message>
        <source>More</source>
        <translation>增加</translation>
    </message>
</context>
<context>
    <name>StepsSheet</name>
    <message>
        <source>Step by step</source>
        <translation>逐步演算</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的算式</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字栈</translation>
    </message>
    <message>
        <source>Signs (; marks the end)</source>
        <translation>运算符栈（; 是结束符）</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
</context>
<context>
    <name>TeacherPage</name>
    <message>
        <source>For teachers</source>
        <translation>教师工具</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Mark a class</source>
        <translation>批改</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左方</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右方</translation>
    </message>
</context>
<context>
    <name>TitledPage</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>WorksheetTab</name>
    <message>
        <source>Preview of the worksheet</source>
        <translation>练习卷预览</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Other hands</source>
        <translation>换一批题</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>保存 PDF…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Hands on a sheet</source>
        <translation>每份题数</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>几个版本</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>All</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Cards and rules…</source>
        <translation>牌和规则…</translation>
    </message>
    <message>
        <source>Cards and rules</source>
        <translation>牌和规则</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation>保存练习卷</translation>
    </message>
    <message>
        <source>worksheet-%1.pdf</source>
        <translation>练习卷-%1.pdf</translation>
    </message>
</context>
</TS>
