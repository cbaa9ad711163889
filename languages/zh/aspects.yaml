# How an opinion finds what it is about. The topics are in topics.yaml.
aspects:
  no_complaint: [没什么特别, 没有什么特别, 没什么特别的, 没有什么特别的]
  words:
    noun_leads: [这, 那, 这个, 那个, 这款, 这家, 这本, 这种, 这些]
    list_closers: [和, 与, 跟, 及, 以及, 还有]
    turns: [但, 但是, 可是, 不过, 然而, 就是, 只是, 而且, 因为, 所以]
    attributive: [的]
    adverbs: [<degree>, 得, 的]
    # A noun after these is a yardstick or a place, and is not what is judged.
    asides: [比, 离, 在, 从, 给, 像, 不如]
    writers: [我, 我们, 本人]
    judging_verbs: [喜欢, 喜爱, 爱, 大爱, 最爱, 推荐, 讨厌, 感谢, 谢谢, 表扬, 投诉, 赞, 点赞, 欣赏, 嫌]
    whole_verdicts: [好评, 差评, 回购, 下次, 再也, 还会]
    no_nouns:
      - <everyday>|<not_negations>|<degree>|<verbs>|<complements>
      - 会|能|要|想|让|叫|来|多|少|些|点|次|天|年|月|两|三|几|里|中|后|前|时|人|比|为|以|所|等|再|才|只|已|刚|送|本|家|款|种
      - 好像|好多|好久|出差|最后|最近|完全|全部|绝对
    chilled: [啤酒, 可乐, 雪碧, 果汁, 饮料, 冰淇淋, 酸梅汤]
    lasting: [续航, 待机, 待机时间, 电池]
    likewise: [(<comma>) 尤其是|特别是]
    excepts: [除了]
    all_else: [其他, 其它, 其余, 别的, 一切]
    pros:
      - (<start>) 优点|亮点 (<colon>|<line_break>)
      - 优点|亮点 是|就是
    cons:
      - (<start>) 缺点|不足|不足之处|槽点 (<colon>|<line_break>)
      - 缺点|不足|不足之处|美中不足|槽点 的? 是|就是
  determiners: [noun_leads]
  coordinators: [list_closers]
  clause_breaks: [turns]
  echoes: [likewise]
  exceptions: [excepts]
  wholes: [all_else]
  praise_headings: [pros]
  complaint_headings: [cons]
  not_targets: [no_nouns]
  min_weight: 0.85
  head: last
  before_term: 1  # most nouns that the pack does not list have two characters

  links:
    verdict: {side: none, opinions: [whole_verdicts]}
    # An emoji follows what it judges.
    emoji: {side: left, opinions: [emoji], over: [], pass_over: [emoji]}
    # 很热情的服务员
    noun_after: {side: right, needs: [attributive], over: [attributive], within: 1, lists: false}
    # 喜欢这个颜色
    object: {side: right, opinions: [judging_verbs], over: [noun_leads, attributive], within: 2}
    # 房间很干净
    subject: {side: left, over: [adverbs], within: 3, not_after: [asides]}
    # 书架很稳: a run of characters that the pack does not know
    unlisted_subject: {side: left, over: [adverbs], within: 2, targets: any, not_after: [asides]}
    # 鞋子穿起来很舒服
    near_left: {side: left, within: 6, not_after: [asides]}
    near_right: {side: right, within: 2, lists: false}
    # 房间很大，也很安静
    last_subject:
      {side: left, within: 6, stop_at: [sentence_end, writers], not_after: [asides], same_topic: true, lists: false}
    # "服务？太差了。"
    asked_about: {side: left, opinions: [word], needs: [question_mark], over: [], stop_at: [], within: 0, lists: false}

  senses:
    cold: {words: [凉, 冷, 冰凉], weights: {chilled: 1.2, food: -1.5, drinks: -1.3, room: -1.3}}
    big: {words: [大], weights: {room: 1.5, food: 1.3, picture: 1.2, battery: 1.3, facilities: 1.2, ambience: -1.3}}
    small: {words: [小], weights: {room: -1.4, food: -1.3, picture: -1.2, sound: -1.2, size: -1.2, facilities: -1.2, ambience: 1.3}}
    long: {words: [长, 久], weights: {lasting: 1.5, delivery: -1.5, service: -1.5}}
    hard: {words: [硬], weights: {room: -1.3, food: -1.4}}
    soft: {words: [软], weights: {room: 1.2, quality: 1.1}}

  examples:
    - 除了早餐，其他都很好。 => food- 早餐, overall+
    - 房间很干净，但是服务不好。 => cleanliness+ 房间, service- 服务
    - 质量不错，物流太慢。 => quality+ 质量, delivery- 物流
    - 很热情的服务员。 => service+ 服务员
    - 我喜欢这个颜色。 => design+ 颜色
    - 牛肉和米饭都很好吃。 => food+ 牛肉, food+ 米饭
    - 屏幕清晰电池不耐用 => picture+ 屏幕, battery- 电池
    - 太贵了。 => price-
    - 性价比很高。 => price+ 性价比
    - 价格有点高。 => price- 价格
    - 下次还会再来。 => overall+
    - 房间很大。 => room+ 房间
    - 床太硬了。 => room- 床
    - 汤是凉的。 => food- 汤
    - 咖啡很难喝。 => drinks- 咖啡
    - 续航很长。 => battery+ 续航
    - 位置很方便。 => location+ 位置
    - 环境很安静。 => ambience+ 环境
    - 电梯太慢。 => facilities- 电梯
    - 包装很简陋。 => packaging- 包装
    - 音质一般。 => sound- 音质
    - 软件经常闪退。 => app- 软件
    - 操作很简单。 => usability+ 操作
    - 效果非常好。 => performance+ 效果
    - 尺码不合适。 => size- 尺码
    - 翻译很生硬。 => quality- 翻译
    - 鞋子穿起来很舒服。 => overall+ 鞋子
    - 帐篷很棒。 => + 帐篷
    - 這家飯店的早餐很豐盛。 => food+ 早餐
    - 早餐好吃吗？ =>
    - 我们点了两杯咖啡。 =>
    - 服务？太差了。 => service- 服务
    - 位置👍早餐👎 => location+ 位置, food- 早餐
    - 优点：位置，服务。缺点：早餐和停车场。 => location+ 位置, service+ 服务, food- 早餐, facilities- 停车场
    - 唯一的缺点是电池。 => battery- 电池
    - 都很好，除了早餐。 => food- 早餐
