# Scopes in which an opinion is not one that the writer holds now, of this subject.
operators:
  hypothetical:
    description: Wishes, demands, conditions and expectations.
    cues:
      wishes: [要是, 但愿, 若是, (<start>) 如果 (能|能够|再|可以|有)]
      # 再便宜点就好了 wishes for what stands before it.
      closing_wishes:
        - 就 更? 好|完美|棒 (了|啦)
        - 就|会 更 好|完美|棒
      demands:
        - 希望|建议|请|麻烦|拜托 (你们|商家|卖家|店家|酒店|厂家|以后|下次|亚马逊? 能|能够|可以|改进|改善|提高|加强|注意|多|尽快|重视|认真)
        - 应该|应当|起码|至少 (更|再|要|给|把|提供)
        - 应该 (有 更)
        - 可以|能|还能 再|更 (... 一点|一些|点|些)
        - 请 把
        - (他们|你们|酒店|店家|商家) 需要
      hopes: [希望, 期望 (能|会), 想 (找|买), 为了]
      expectations:
        - 以为|本以为|原以为|还以为|本想|本来想|本指望|满以为|原本想
        - 本来|原本 (可以|觉得|期待|希望|打算|很|挺|是|应该)
        - (<start>|我) 本 (期待|希望|打算|应该)
        - 抱着|冲着|满怀|满心
      fears: [(~不|没|用|必) 担心|生怕|就怕]
      conditions: [想要 (... 的话), 如果, 假如, 倘若, 除非, 万一, 只要, 要不是]
    not_cues:
      held_opinions:
        - (有|没|没有|的|充满|看到) 希望
    boundaries:
      outcomes: [结果, 没想到, 谁知, 谁知道, 实际, 实际上, 其实, 果然, 后来]
      confirmations:
        - <comma> 果然|确实
    stop_at: [punctuation, emoji, nexus, outcomes, confirmations]
    void_at: [confirmations]
    right: 14
    praise: 0
    blame: 0.2
    rules:
      wishes: {if_praise: -0.9, blame: 0.5}
      closing_wishes: {left: 12, right: 0, if_praise: -0.8}
      demands: {if_praise: -0.9, blame: 0.6}
      hopes: {praise: 0.1}
      expectations: {if_praise: -1, if_blame: 0.4}
      conditions: {praise: 0.15, blame: 0.3}
    examples:
      - 要是[房间再安静一点]，我会多住几天。
      - "[再便宜一点]就好了。"
      - 希望[商家能认真包装]。
      - 希望[耐用]。
      - 本以为[很结实]，结果一碰就断。
      - 以为会很好吃，果然好吃。
      - 买之前担心[会掉色]。
      - 如果[质量好]，我再来。
      - 让人看到希望的好书。
  question:
    description: Questions that ask; rhetorical ones and tags state an opinion.
    cues:
      question_marks:
        - (吗|么|呢) <question_mark>
        - (哪个|哪款|哪种|哪家|哪里|哪儿 ...) <question_mark>
        - 吗 (<comma>|<full_stop>|<edge>)
      alternatives:
        - 是 不 是
        - 会 不 会
        - 有 没有
        - 是否|能否|请问
      indirect_questions:
        - 不 知道|知|晓得|确定|清楚
    not_cues:
      answered_yes:
        - <question_mark> (是的|当然|对|嗯|必须的 <end>)
      tag_questions:
        - (不 是 吗|么) <question_mark>
    boundaries:
      rhetorical: [难道, 怎么, 为什么, 凭什么, 这么, 你们, 这 也 叫, 这 叫]
    stop_at: [punctuation, emoji, nexus, rhetorical]
    void_at: [rhetorical]
    right: 10
    praise: 0
    blame: 0.5
    rules:
      question_marks: {left: 12, right: 0, blame: 0.4}
      alternatives: {blame: 0.3}
    examples:
      - "[这个耐用吗]？"
      - 是不是[正品]？
      - 不知道[效果好不好]。
      - 好吃吗？当然。
      - 很漂亮，不是吗？
      - 难道不觉得丢人吗？
  reported:
    description: Adverts, claims and other people's views, unless the writer agrees.
    cues:
      claims:
        - 号称|声称|宣称|自称|标榜|承诺|所谓|说好的|说是|吹得|吹的
        - 广告|宣传|介绍|描述|页面|网页|卖家|商家|客服|网上 上|里|中? 说|写|写着|写的|称
      hearsay:
        - 听说|据说|传说|传说中
        - 别人|大家|人家|有人|评论|评价 都? 说 (~了|过)
        - (<start>) 都 说 (<word>* <comma> 但|但是|可|可是|我|其实|结果)
      others_views:
        - 看|看到|看见 (了? 那么|这么|很多|大家|网上|别人? 的? 好评|评论|评价|推荐)
        - 那么|这么 多 (人? 的? 好评|推荐|说)
    not_cues:
      # Whoever was given the thing speaks for the buyer.
      recipients:
        - (给|送|送给 ... <comma>?) 大家 都? 说
    boundaries:
      agreement:
        - <comma> 果然|确实|的确|真的|名不虚传
    stop_at: [punctuation, emoji, nexus, agreement, outcomes]
    void_at: [agreement]
    right: 12
    praise: 0
    rules:
      claims: {blame: 0.7, if_praise: -0.6}
      hearsay: {praise: 0.25, blame: 0.2}
      others_views: {blame: 0.2}
    examples:
      - 号称[防水]，洗个手就进水了。
      - 听说[很好看]，我觉得一般。
      - 听说很好看，果然精彩。
      - 看[了好评才买的]。
      - 送给同事，大家都说好吃。
  historical:
    description: How things used to be.
    cues:
      former_times:
        - (~比|和|跟|与|没|没有|不如|像|同|买|用|来|在) 以前|从前|曾经|以往|原先|往常
        - (<start>) 去年|前年 (... <comma> 今年|这次|现在)
        - 更新|升级|装修 之前|前
        - (<start>) 之前|上次|原来 (~是|如此|这)
      beginnings: [刚开始, 一开始, 起初, 最初, (<start>) 开始|刚]
    boundaries:
      present: [现在, 如今, 这次, 这回, 后来, 今天]
      continuity:
        - <comma> 现在|这次? 也|依然|依旧|一如既往|又|再
    stop_at: [punctuation, emoji, nexus, present, continuity]
    void_at: [continuity]
    right: 14
    praise: 0.15
    blame: 0.2
    rules:
      beginnings: {praise: 0.4, blame: 0.4}
    examples:
      - 以前[很好吃]，现在一般。
      - 刚开始[不习惯]，后来很喜欢。
      - 以前很好吃，现在依然好吃。
      - 比以前好用。
  rival:
    description: What is said of another product or place.
    cues:
      rivals:
        - (~比|和|跟|与|没|没有|不如|像|同|于|过|比不上) 别家|别的店|别的牌子|其他店|其他品牌|其他牌子|其他酒店|隔壁那家|对面那家|人家的
        - (<start>) 我 的? 旧|老 (手机|电脑|机器|那个|那台)
        - (<start>) 还是 (<word> <word>? <word>? 的 更|比较? 好|好用|好吃|靠谱 <end>|些|一些|点|一点)
    not_cues:
      yardsticks:
        - (比 <word>) 别家|其他店|其他品牌|其他酒店
    boundaries:
      this_one: [这家, 这个, 这款, 这里, 这本]
    stop_at: [punctuation, emoji, nexus, this_one]
    right: 10
    praise: 0
    blame: 0
    if_praise: -1
    if_blame: 0.55
    examples:
      - 别家[的又快又便宜]。
      - 其他酒店[都很脏]这家很干净。
      - 比别家的好吃。
      - 比很多其他酒店干净。
