#pragma once

#include <array>
#include <string_view>

/// The words that the readers recognise, in all languages. A word that is in no list has no special
/// meaning. Match a List with words.hpp, and Phrases with pattern.hpp.
namespace make24::vocabulary {

using List = std::string_view;
using Phrases = std::string_view;

// Operators as words, recognised only between two operands. If one word starts another, the longer
// comes first. 除 without 以 is refused: textbooks read 3除6 as 6 ÷ 3, but many pupils mean 3 ÷ 6.

inline constexpr List plus = "plus|加上|加|十";
inline constexpr List minus = "minus|take away|减去|减|減|一|ー";
inline constexpr List times = "times|multiplied by|乘以|乘上|乘|х";  // The last is Cyrillic.
inline constexpr List divided_by = "divided by|除以";
inline constexpr List equals =
    "equals|equal|evaluates to|is equal "
    "to|is|makes|gives|等于|等於|就等于|正好等于|就是|是|得到|得";
inline constexpr List unclear_signs = "除";
inline constexpr List forbidden_signs = "mod";
inline constexpr List forbidden_functions = "sqrt|cbrt|factorial";
/// What may follow a result: `=24点`.
inline constexpr List units = "点|點";

// Markers. A tag's name is without its brackets and its slash.

inline constexpr List answer_tags = "answer|final_answer|solution|答案";
inline constexpr List thinking_tags =
    "think|thinking|reasoning|thought|thoughts|scratchpad|seed:think|思考";
/// What ends a model's turn, beside the tokens that have bars inside their brackets.
inline constexpr List end_tokens =
    "</s>|<eos>|<pad>|<end_of_turn>|<eop>|<seed:eos>|<endoftext>|[eos]|[pad]";
/// In an episode, these take a step back.
inline constexpr List undo = "undo|back|go back|撤销|撤銷|撤回";

/// With a colon, these mark whatever arithmetic their sentence holds.
inline constexpr List strong_labels = "answer|finalanswer|final|答案";
/// These mark a whole answer that follows at once.
inline constexpr List weak_labels =
    "answers|ans|solutions|solution|expression|equation|formula|result|output|method|"
    "解法|解答|方法|算式|列式|等式|表达式|结果|解|答";
inline constexpr List before_labels = "the|my|our|final|correct|最终|我的|正确";
/// In place of a label's colon.
inline constexpr List after_labels = "is|should be|must be|would be|应该是|应为|就是|是|为";
/// Between a label and its answer: `答：可以，…`, `解：原式=…`.
inline constexpr List before_answers = "yes|可以|能|有解|原式";
inline constexpr List counting_words = "一|二|三|四|五|六|七|八|九|十";

/// A text that ends in one of these counts as complete, even without a full stop.
inline constexpr List closing_words = "once|done|helps|solved|qed|次|毕";

inline constexpr List step = "step";
/// With `--steps`, a line is a step if only such words or a colon stand before its equation.
inline constexpr List before_steps =
    "step|first|second|third|then|next|now|finally|lastly|and|so|第|步|骤|先|再|算|然|后|接|着|最";

// Claims of no solution. A pattern covers a whole sentence, in which `#` is the target, `@` a list
// of the cards, `0` any other number, and `,` any pause. `~` is a plus.
// Apostrophes, other signs and brackets are left out. `{name}` stands for the pattern of that name.

inline constexpr List between_cards = "and|&|和|与|及";
/// Between the candidates of one sentence.
inline constexpr List alternatives = "or|或者|或";

inline constexpr Phrases hand = R"(
    @ | them | (all (of)?)? (these|those|this|the) (given|provided|input|four|0)*
    (numbers|cards|digits|integers|values|hand|set (of numbers)?|input|puzzle|problem)
    (given|provided)? ((,)? @)?)";
inline constexpr Phrases goal = R"(
    (exactly|a total of)? (the (number|target|result|value) (number|value|of)*)? #
    | the target (number|value)?)";
inline constexpr Phrases make = R"(
    (make|get (to)?|reach|obtain|form|achieve|produce|create|hit|equal|give|yield|total) (s|es)?
    | (arrive|result|evaluate) (s)? (at|in|to))";
inline constexpr Phrases way = R"(
    (valid|possible|such|exact|correct|legal|arithmetic|mathematical)*
    (solution|way|answer|expression|combination|equation|formula) (s)?
    ((of|using|with) ({hand} (and operations)?|operations))?)";
inline constexpr Phrases purpose = R"(
    (to|that|which|can|will|that can) ((combine|use|arrange) {hand} to)? ({make}) ({goal})
    | ({make}) ({goal}) | to (do|solve) (it|this|{hand})? | for ({goal}))";
inline constexpr Phrases english_claim = R"(
    (… , (so|thus|therefore|hence) (,)? | … (tried|checked|searched|tested) … , but
     | after … (all|every) … ,)?
    ((so|but|thus|therefore|hence|actually|however|unfortunately|sorry|no ,|well|indeed|clearly
      |in fact|(in)? conclusion|verdict|(im|i am) (sure|certain) (that)?|(i|we) (can)? conclude (that)?
      |it turns out (that)?|(with|using|from|for|given) ({hand})) (,)?)*
    ( none | ∅ | emptyset | varnothing
    | no (valid|possible|exact)* solution (s)?
    | no {way} ({purpose} | ({purpose})? (exist (s)? | (is|are)? possible | works) ({purpose})?)
    | (theres no | there (is|are|exist (s)?) no | there (isnt|is not) (a|any)) {way} ({purpose})?
    | (a|the) {way} (does not|doesnt) exist
    | (it|this|{hand}) ((has|have) no | (does not|doesnt|do not|dont) have (a|any)) {way}
    | (its | (it|this|{hand}|{goal}|(making|reaching|getting) ({goal})) (is|are))?
      (mathematically|simply|definitely|indeed)?
      (impossible|unsolvable|insoluble|infeasible|unreachable|unachievable|out of reach
       |(not|nt) (possible|solvable|feasible|reachable|achievable)) ({purpose})?
    | (it|this|{hand}|{goal})? (cannot|cant)
      be (done|solved|made|reached|obtained|formed|achieved|produced|(combined|used) {purpose})
    | ((you|one|we|{hand})? (cannot|cant) | ({hand}) (do not|dont)) ({make}) ({goal}))
    ((,)? (here|at all|exactly|sorry|(with|using|from|for|to|out of|in|given) (only)? ({hand})
      |(using|with)? each (of them|number|card)? (used)? (exactly|only)? once
      |(using|with|and) (only)? (the)? (basic|standard|allowed|given|four|arithmetic)*
       (operations|operators|arithmetic|addition|~)
       (addition|subtraction|multiplication|division|parentheses|brackets|~|,|and|or)*
      |under (the|these) (given)? (rules|constraints|conditions)))*
    (,)? ((because|since|the (max|largest|highest|biggest|greatest|numbers are too)) …)?)";

inline constexpr Phrases chinese_hand = R"(
    (用|使用|利用)? (@ (这 (四|0) (个|张) (数 (字)?|牌))?
    | (这|此|该|本|给定的) ((四|0|几)? (个|张)|些|组|道|副|手)? (数 (字)?|牌|题 (目)?|问题)))";
inline constexpr Phrases chinese_claim = R"(
    (… , (所以|因此|故) (,)? | … 试 … , 但 (是)? | 经过 … ,)?
    ((所以|因此|故|综上 (所述)?|结论|可见|其实|实际上|但 (是)?|抱歉|很遗憾|不对|{chinese_hand}) (,)?)*
    ((无论)? (怎么|怎样|如何) (算|组合)? (都|也))? (是)?
    ( 无 | (无|無|没|没有|沒有|不存在) (可行|有效|这样)? (的)? (解 (法)?|算式|表达式) | 没有答案 | 不可能
    | (无法|無法|不能|不可能|没法|没 (有)? 办法) (通过 (四则运算|加减乘除)|{chinese_hand})?
      (得到|得出|(计)? 算出|算|凑成|凑出|组成|等于|达到) # (点)?
    | ({chinese_hand}|所以|(怎么|怎样|如何) (算)? (都|也)) 算不出 (来)? | (算|凑|湊|得) 不 (出|到|成) (来)? # (点)? (来)?)
    (的)? (, 因为 …)?
    | 算不出 (来)?)";

// Titles of columns, and keys of JSON. They are compared without case, spaces or punctuation, and
// with `0` for any number. Where there are several lists, an earlier one outranks a later.

/// `input` ranks lower, since it often holds the prompt.
inline constexpr std::array<List, 2> card_titles{
    "numbers|nums|cards|hand|puzzle|puzzles|题目|牌|数字|題目|數字", "input"};
inline constexpr std::array<List, 2> target_titles{"target|目标|目标数|目標", "targets|goal"};
/// `messages` and `solution` rank low: beside `responses`, they hold the prompt and the answer key.
inline constexpr std::array<Phrases, 9> answer_titles{
    "answer|expression|response|output|completion|答案|算式",
    "responses",
    "completions",
    "outputs",
    "answers",
    "generation (s)? | generated text | solution str",
    "choices",
    "messages | conversation (s)?",
    "(solution|way) (s)? | method|working|解法|方法|算法|解|解答|作答|回答|答|(计算)? 过程"};
/// Beside one of these titles, a `solution` column is ambiguous: it may be the answer key.
inline constexpr Phrases rivals_of_solution =
    "… (answer|output|response|completion|pred|generat|reply) …";
inline constexpr std::array<Phrases, 3> name_titles{
    "(full|student (s)?|pupil (s)?)? name (0)? | student|pupil|player|child|who|"
    "(学生|學生)? (姓名|名字)|学生|學生|选手|玩家|同学|名称",
    "… (name|姓名|名字) …", "email (address)?|昵称|用户名|提交者|提交人|填写人|邮箱|电子邮件"};
/// In a pasted class list only these count, since any other line may be a pupil.
inline constexpr List list_titles =
    "name|names|fullname|studentname|studentsname|pupilname|pupilsname|student|pupil|child|"
    "姓名|名字|学生姓名|學生姓名|学生|學生";
inline constexpr List sexes = "男|女|m|f|male|female|boy|girl";
// The lines of a list that name no pupil. Names may follow a heading's colon.
inline constexpr Phrases list_headings =
    "(class|year|grade|form|room) 0 … | … (class|name|pupil|student) list | … (名单|花名册|0 班)";
inline constexpr Phrases list_footers =
    "total (0)? (pupils|students)? | (class|form)? teacher | (合计|总计) (0 人)? | 共 0 人 | "
    "班主任";
inline constexpr Phrases name_part_titles = "(first|last|given|family|sur|fore) name|姓|名";
inline constexpr Phrases class_titles = "class (name|room)?|homeroom|班级 (名称)?|班級|班|班别";
inline constexpr Phrases year_titles = "grade|year|年级|年級";
inline constexpr Phrases pupil_number_titles =
    "(student|pupil|roll) (id (number)?|number|no)|joined as|学号|學號|学生编号|座号|座號|座位号|"
    "考号|学籍号|加入顺序";
inline constexpr Phrases number_titles = "number|no|编号|序号|号";
inline constexpr Phrases question_titles = "question (number|no)?|problem|题号|題號|题序|问题|题";
/// With a number, these title a column of one card, as in `card1`. So do the `card_titles`.
inline constexpr Phrases one_card_titles = "card|number|num|n|c|x|数";
inline constexpr Phrases nth_card_titles = "第 0 张 (牌)?";
inline constexpr Phrases counting_titles =
    "第 0 (种|个)? | another|other|more|second|third|fourth|其他|其它|更多|另 0 (种|个)?";
inline constexpr Phrases id_titles = "id";
inline constexpr Phrases time_titles =
    "timestamp|(start|completion) time|时间戳记|(提交|开始|填写) (答卷|答题)? 时间";
inline constexpr Phrases item_titles = "open ended response";
inline constexpr Phrases aside_titles = R"(
    (points|feedback|score|分数|得分|积分|点数|反馈) - …
    | … (score|feedback|answer key|correct answer|right answer|model answer|得分|分数|评分|成绩|对错
         |是否正确|评语|标准答案|参考答案|正确答案) (0)?
    | (total)? (points|marks)|total|sum|average|合计|总计|总分
    | note (s)?|comment (s)?|remark (s)?|message|verdict|reason (s)?|备注|判定)";
inline constexpr Phrases before_titles = R"(
    (q|question)? 0|what is|whats|which|please|enter|select|choose|your|请填写|请输入|请选择|请写出
    |你的|您的|你|所在|学生)";
inline constexpr Phrases after_titles = "are you in|是什么|是";
inline constexpr List rules_titles = "rules|规则";

// Headings of questions. Each is compared with the text between two numbers, without its spaces.

inline constexpr Phrases before_question_numbers =
    "q|q.|question|problem|puzzle|hand|task|no.|#|第|题|题目|问题|題|題目";
/// After these, a Chinese numeral is read as a number: `第三题`.
inline constexpr List before_counts = "第|题";
inline constexpr Phrases before_targets = R"(
    make|makes|making|get|get to|reach|hit|obtain|equal|equals|equal to|target (is|of|number)?|goal
    |算 (出|成|得)?|(凑|湊) (成|出)?|得 (到|出)?|等于|等於|组成|(目标 (数)?|目標|结果) (是|为)?)";
inline constexpr Phrases after_targets = ":|,|.|;|!|。|、|点|點|using|cards|numbers";
inline constexpr Phrases between_target_and_hand = "with|from|using|out of";

// The rows and cells of a class's table, without case and spaces.

inline constexpr Phrases captions = "(version|class|group) … | … (卷|班|组) …";
inline constexpr List total_names =
    "total|totals|sum|average|mean|correct|合计|总计|小计|总分|平均|平均分|平均值|正确率|正确人数|"
    "答对人数";
inline constexpr List key_names =
    "answerkey|correctanswer|modelanswer|答案|标准答案|参考答案|正确答案";
inline constexpr List after_class_or_number = "班|号";
inline constexpr List dittos = "同上|〃|\"|”|(空)|-|/";
inline constexpr List right_marks = "✓|✔|√|✅|☑|对|對";
inline constexpr List wrong_marks = "✗|✘|×|❌|✖|错|錯";

}  // namespace make24::vocabulary
