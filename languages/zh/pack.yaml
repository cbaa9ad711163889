format: 1
code: zh
extends: _loans
name: Chinese
credits:
  - Rules and examples were written for negframe. The lexicon's weights are model-labelled.
  - Which traditional character stands for which simplified one follows OpenCC (Apache-2.0).
include: [aspects.yaml, letters.yaml, operators.yaml, page.yaml, sentiment.yaml, topics.yaml, words.yaml]

# Every word of every pattern is one that texts are cut into. Write `不 好` with its space: `不好`
# would become a word, and hide its cue.
text:
  unspaced: [Han]
  legacy_encodings: [gb18030, cp950]

cues:
  particles:
    - 不|唔|甭
    - 别|勿|莫 (再|买|来|去|点|住|订|被|信|相信|选|用|看|指望|期待|抱|上当|浪费|担心|犹豫|错过|想|太|让|要|给|说|乱|吃|购买)
    - 并非|绝非
    - 非 (正品|正版|原装|全新|专业|纯棉|真皮|原版|官方|人性化)
  absence: [没, 没有, 木有, 冇, 无, 毫无, 未, 从未, 尚未, 未能, 没人, 无人]
  inability: [无法, 没法, 没办法, 没有办法]
  # A one-word predicate closes its negation, even with no comma after it: 不贵很好用.
  short_predicates:
    - 不 (<short_states>)
  # A potential complement negates its verb as well: 看不懂, 用不了.
  potential:
    - (<verbs>) 不 (<complements>)
    - (<word>) 不 (下去|起来|出来|进去|上去)
    - (买|住|吃|信|碰) 不 (得 <end>)
  # The thing denied may come first: 一点问题都没有.
  fronted:
    - (都|也) 没有|没|木有 (啊|了|呀? <end>)
  # Words that negate by their meaning.
  lacking: [缺乏, 缺少, 失去, 不如, 比不上, 比不了, 谈不上, 算不上, 称不上, 说不上, 不见得, 比不得]
  # A denied belief reaches into the clause that it introduces.
  denied_clauses:
    - 不 (能|敢|会 说 这|这个|这家|这本|这款|它|他们|我|自己)
    - 不 (能|敢 说 <comma> ... <comma> 这|这个|这家|这本|这款|它)
    - 不 (觉得|认为 <comma> ... <comma> 这|这个|这家|这本|这款|这里|它)
    - 不 (觉得|认为 这|这个|这家|这本|这款|这里|它|他们)
    - (很) 难 (说|称 这|这个|这家|这本|这款|它|得上|满意|喜欢|值得)
    - 离 (... 还? 差 得|的 远)
  needless:
    - 不 (用|必|需要|需 担心|怕|害怕|再|麻烦|等|排队|费力|自己)
    - 无需|无须
  # The second of two negations that affirm: 不是不好, 没有什么不满意.
  doubled:
    - (不 是|能|会|可|可能|得|敢) 不
    - (不 是) 没|没有
    - (不 能|是 说) 不
    - (没|没有 发现|觉得|感觉|感到|看出 有? 什么|啥|任何|哪里) 不
    - (没|没有|没人|无人|无|并非|毫无 什么|啥|任何|一点|丝毫|理由|一个|人|有人|觉得|感觉|感到|发现?) 不
    - (没|没有|无 一 处|点|样|页|道|篇) 不
    - (不 可 谓) 不
  # 以为很好，结果不是 denies what was expected or claimed.
  denials:
    - (结果|其实|但|但是|可是|然而|实际|实际上 并|却|根本|完全?) 不 (是|是的 这样? <end>)
    - (结果|其实|但|但是|可是|然而|实际|实际上 并|却|根本|完全?) 没有 (<end>)
    - (结果|其实|但|但是|可是|可|然而|实际|实际上|事实|事实上 事实? 并|却|根本|完全?) 并非 (如此|这样 <end>)
    - (<comma> 并|根本|完全) 不 (是 这样|那样|那么? 回事? <end>)
    - (结果|其实|但|但是|可是|然而|实际|实际上 并|却|根本|完全?) 不 (会 <end>)
  # 好用吗？不。
  answers:
    - (<question_mark> 并|当然|绝对|绝|决?) 不|没有 (是? <end>)
    - (<question_mark> 一点 也|都) 不 (<end>)
    - (<question_mark> 并|当然|绝对|肯定|完全|才?) 不 (会|见得|觉得|可能 了? <end>)

not_cues:
  # An A-not-A question denies nothing. As one word, 是不是 would tear 但是 and 就是 apart.
  a_not_a:
    - (是) 不 (是)
    - (会) 不 (会)
    - (能) 不 (能)
    - (可|可以) 不 (可以)
    - (好|好用|好吃|好看) 不 (好|好用|好吃|好看 吗|呢|啊|就|还|都|也? <end>)
    - (好) 不 (好)
    - (行) 不 (行)
    - (对) 不 (对)
    - (值|值得) 不 (值|值得)
    - (贵) 不 (贵)
    - (够) 不 (够)
    - (准) 不 (准)
    - (算) 不 (算)
    - (耐|耐用) 不 (耐用)
    - (喜|喜欢) 不 (喜欢)
    - (满|满意) 不 (满意)
    - (合|合适) 不 (合适)
    - (适|适合) 不 (适合)
    - (舒|舒服) 不 (舒服)
    - (方|方便) 不 (方便)
    - (干|干净) 不 (干净)
    - (新|新鲜) 不 (新鲜)
    - (安|漂|靠|划|结|清|实|推|流) 不 (安静|安全|漂亮|靠谱|划算|结实|清楚|清晰|实用|推荐|流畅)
    - (有) 没有|木有
    - (有) 没 (有用|有效)
  idioms:
    - 不 (只是|只有)
    - 不 (只|光|单 是|有)
    - (差点|差一点|险些) 没
    - (若|如果) 不 (是)
    - 不 (能 更|再 好|棒|赞|满意|喜欢|差|烂|慢)
    - 不 (是 一般 的|地)
    - 没有 (之一|最)
    - 不 (多 说)
    - (都|真|很|太|也|实在) 不 (容易 <end>|了|啊|呀)
    - (话|啥|什么 也|都?) 不 (说 了)
  # 没有比这更好的 and 谁不喜欢 affirm.
  affirming:
    - 没|没有 (什么? 比 ... 更|还)
    - (谁 能|会?) 不 (喜欢|爱|想)
  tags:
    - (是|对|好|行|<comma>) 不|没|没有 (<question_mark>)
    - (了) 没|没有 (<end>)
    - 不 (是 吗|么)

boundaries:
  nexus: [但, 但是, 可是, 不过, 然而, 却, 只是, 就是, 而是, 只不过, 反而, 倒是, 可惜]
  connectives: [而且, 并且, 所以, 因为, 因此, 然后, 另外, 于是, 否则, 不然, 以及, 总之, 总体, 结果, 还是, 而, 且]
  # 没见过这么差的 affirms what is compared.
  comparisons:
    - (怎么|为什么|为啥) 这么|那么|如此|这样
    - (过|见|想到 ...) 这么|那么|如此|这样
    - (从来|从 没|没有) 这么|那么|如此|这样
    - (从未) 这么|那么|如此|这样
  # What starts a new clause in a text without punctuation.
  run_ons:
    - (~不|是|会|算|能|没|没有|觉得|感觉|得|的|要|有|到|说|并非|用|算不上|谈不上) 很|非常|特别|太|十分|比较|超级|真的
    - 挺|蛮|就|才|还|又|不错|真是|简直|居然|竟然|有点|下次|希望
    - (~不|没|没有|给|是|打|能|会|太|很|怎么|无法|没法|大|特别|值得|值|什么|啥|想|敢|建议) 差评|好评|推荐|值得
    - (~不|没|没有|无|毫无|什么|啥|的|有|是|任何|点|一点|缺乏|缺少|到|未) 质量|物流|快递|价格|服务|味道|性价比|做工|态度 (<degree>|好|差|快|慢|不错|一般)
  answer_leads:
    - <question_mark> (并|当然|绝对|绝|决? 不|没有)
    - <question_mark> (一点 也|都 不)
    - <question_mark> (肯定|完全|才 不|没有)
  # A scope jumps over an aside.
  inserted_remarks:
    - (不 是|算|能|觉得 说?) <comma> 说实话|老实说|坦白说|说真的|怎么说呢 <comma>
    - (不 能|敢 说) <comma> ... <comma> (这|这个|这家|这本|这款|它)
    - (不 觉得|认为) <comma> ... <comma> (这|这个|这家|这本|这款|这里|它)
    - (算不上|谈不上|称不上|说不上) <comma> 说实话|老实说|坦白说|说真的|怎么说呢 <comma>

stop_words: [
  的, 地, 得, 了, 着, 过, 是, 在, 有, 和, 与, 跟, 及, 或, 也, 都, 就, 还, 又, 很, 太, 把, 被, 给, 对, 从, 到, 我, 你, 他, 她,
  它, 我们, 你们, 他们, 这, 那, 这个, 那个, 个, 一, 啊, 吧, 呢, 吗, 呀, 哦, 啦, 嘛, 么, 之, 而, 那么, 这么, 怎么, 什么]

scopes:
  clause:
    description: To the end of the clause; a potential complement takes its verb too.
    cues: [particles, absence, inability, short_predicates, potential, fronted, lacking, denied_clauses, needless, doubled, denials, answers]
    stop_at: [punctuation, emoji, nexus, connectives, comparisons, run_ons]
    right: 8
    second_cue: restart
    rules:
      short_predicates: {right: 1}
      potential: {left: 1, right: 4}
      fronted: {left: 3, right: 0}
      denied_clauses: {stop_at: [punctuation, emoji, nexus, connectives]}
      doubled: {second_cue: cancel}
      denials:
        left: 16
        right: 0
        left_stop_at: [sentence_end, expectations, fears, claims, hearsay]
        only_at: [expectations, fears, claims, hearsay]
      answers: {left: 10, right: 0, left_stop_at: [punctuation], pass_over: [answer_leads]}
    skip: [inserted_remarks]
  full-clause:
    description: The whole clause, on both sides of the cue.
    cues: [particles, absence, inability]
    left: all
    stop_at: [punctuation, emoji, nexus, connectives, comparisons]
    examples:
      - "[房间]没有[窗户]，但是很干净。"
  first-term:
    description: The first word that is no stop word.
    cues: [particles, absence, inability]
    right: 1
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    examples:
      - 我不是很[喜欢]这个颜色。
  window-4:
    description: Four words; a second cue cancels.
    cues: [particles, absence, inability]
    right: 4
    stop_at: [punctuation, nexus]
    second_cue: cancel
    examples:
      - 我不[喜欢这个酒店的]早餐。
  to-punctuation:
    description: Every word up to the next punctuation mark.
    cues: [particles, absence, inability]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    examples:
      - 我不[喜欢]这个[颜色]，太暗了。
  decay:
    description: To the next punctuation mark, 20% weaker with each word.
    cues: [particles, absence, inability]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    decay: 0.2
    examples:
      - 没有[干净]的[毛巾]。

labels: {正面: 1, 积极: 1, 正向: 1, 好评: 1, 中性: 0, 中立: 0, 中评: 0, 负面: -1, 消极: -1, 负向: -1, 差评: -1,
  積極: 1, 好評: 1, 中評: 0, 負面: -1, 消極: -1, 差評: -1, 負評: -1}

columns:
  text: {add: [评论, 评论内容, 评价, 评价内容, 内容, 文本, 正文, 留言, 反馈, 意见, 点评, 評論, 評論內容, 評價, 內容, 意見]}
  label: {add: [标签, 情感, 极性, 评分, 星级, 標籤, 評分, 星級]}
  stars: {add: [星级, 星級]}
  rating: {add: [评分, 打分, 評分]}
  topic: {add: [主题, 类别, 主題, 類別]}
  term: {add: [词语, 关键词, 詞語, 關鍵詞]}
  other: {add: [编号, 序号, 订单号, 日期, 时间, 姓名, 用户, 用户名, 昵称, 作者, 客户, 电话, 地址, 城市, 国家, 语言, 标题, 类型,
    商品, 商品名称, 产品, 品牌, 酒店, 餐厅, 店铺, 回复, 商家回复, 翻译]}

samples:
  - 这部电影不好。
  - 房间不大，但是非常干净。
  - 质量不错，没有任何问题。
  - 翻译太差，根本看不懂。
  - 不是不喜欢，就是有点贵。

examples:
  - 这部电影不[好]。
  - 這部電影不[好看]。
  - 我不[喜欢这个颜色]。
  - 服务不[是很热情]。
  - 房间没有[窗户]，也没[热水]。
  - 至今未[收到退款]。
  - 软件无法[安装]。
  - 大家别[买]。
  - 这本书毫无[新意]。
  - 没有[想象中那么好]。
  - 但是不[是正品]。
  # Potential complements
  - 这本书我[看]不[懂]。
  - 充电器[用]不[了]。
  - 盖子[打]不[开]。
  - 我不[了解这个品牌]。
  - "[一点问题都]没有。"
  # Two negations
  - 不[是]不好。
  - 没有[什么]不满意的。
  - 不[好吃]不[推荐]。
  - 不得不说很好用。
  - 没[发现什么]不好的。
  - 从来没有这么开心过。
  # Where a scope ends
  - 不[贵]好用。
  - 不[是正品]但是能用。
  - 没有[异味]而且结实。
  - 没[收到货]差评
  - 从没[见过]这么差的酒店。
  - 没有[任何划痕] 包装结实
  # Negation by meaning
  - 故事缺乏[新意]。
  - 不如[原来的好用]。
  - 不[用担心漏水]。
  - 我不[认为这家酒店很干净]。
  # Denials and answers
  - 本以为[很好用]，[结果]不是。
  - "[好用吗]？不。"
  # Look-alikes
  - 质量不错，不过有点贵。
  - 不仅便宜，而且非常耐用。
  - 无线鼠标和未来的型号差不多。
  - 这是不是正品？
  - 好不好用？
  - 有没有别的颜色？
  - 没有比这更好的了。
  - 最好的一本，没有之一。
  - 很漂亮，不是吗？
  - 这算不上，说实话，[好吃]。
