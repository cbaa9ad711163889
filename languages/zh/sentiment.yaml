sentiment:
  lexicon: [lexicon]
  negated_positive: -0.9
  negated_negative: -0.5
  far_negated: 0.4
  negative_weight: 0.75  # satisfied reviewers list their small complaints too
  min_opinion: 0.85
  min_balance: 0.1
  neutral_band: 0.02
  bare_negation:
    {particles: -0.5, absence: -0.6, inability: -1.5, short_predicates: -0.2, potential: -1.3, fronted: -1.2,
     lacking: -1.6, denied_clauses: -0.5, needless: 0.5}
  modifiers:
    intensifiers:
      words:
        - 很|非常|十分|特别|相当|极其|极为|极度|超|超级|巨|特|贼|最|挺|蛮|真|真的|真是|真心|实在|确实|绝对|完全|无比|格外|尤其
        - 强烈|极力|严重|彻底|越来越|更加|这么|那么|如此|简直
      after: 1.45
      negated: 0.75
    # 好 before an adjective is "so": 好慢.
    exclamations:
      words:
        - (~很|非常|挺|蛮|不|超|特别|太|真|也|都|还|质量|态度|味道|服务) 好
        - (也|都|还|真|真的|质量|态度|味道|服务) 好 (<graded>)
        - (也|都|还|真|真的) 好 (不 方便|舒服|开心|习惯|满意)
        - 有 够
      after: 1.3
      gap: 0
    emphatic_denials:
      words: ["一点|一点儿|丝毫 也|都 (不)"]
      after: 1.35
    resultatives:
      words: [极了, 死|透|爆 了, 到家, 到爆, 至极, 得|的 很 (<end>), 得|的 厉害|要命|要死|不得了|一塌糊涂, 得|的 不 行]
      before: 1.4
      gap: 0
    # 太 only strengthens an opinion, but makes a complaint of a plain word: 太好了, 太大了.
    excess:
      words: [太, 过于, 太过, 过度]
      after: 1.5
      negated: 0.75
      alone: -1.3
    reservations:
      words: [有点, 有点儿, 有些, 略, 略微, 略显, 稍, 稍微, 稍稍, 稍显]
      after: 0.55
      alone: -0.4
    softeners:
      words: [比较, 较, 还算, 基本, 有时, 偶尔, 轻微, 小小, 些许]
      after: 0.75
    scarcity:
      words: [很少, 极少, 少有]
      after: -0.6
    # To get rid of something bad is good.
    remedies:
      words: [解决, 缓解, 减轻, 减少, 消除, 去除, 避免, 防止, 防, 治好, 省去, 免去]
      on_negative: -0.6
      negated: -2
      gap: 2
    contrast:
      words: [但, 但是, 可是, 然而, 却, (<start>) 可]
      reach: sentence
      before: 0.7
      after: 1.3
    # An expectation that is denied is the point of its sentence.
    denied:
      words: ["但|但是|可是 并? 不 是 (<end>)", "但|但是|可是 并? 没有 (<end>)"]
      reach: sentence
      before: 1.2
    afterthoughts:
      words: [不过]
      reach: sentence
      before: 0.85
      after: 1
    concession:
      words: [虽然, 虽, 虽说, 尽管, 即使, 即便, 就算, 哪怕, 除了]
      reach: clause
      after: 0.45
    # A stated verdict outweighs a side issue.
    side_issues:
      words:
        - 唯一|唯独|美中不足|不足之处|小缺点|小瑕疵|小遗憾
        - (<start>) 就是|只是|只不过
        - 硬要|非要 说|挑|找
        - 要 说 (缺点|不足|毛病)
      reach: sentence
      after: 0.5
    summaries:
      words:
        - 总之
        - 总体
        - 总的来说
        - 总的说来
        - 总得来说
        - 总而言之
        - 整体来说
        - 综上
        - 瑕不掩瑜
        - 总体来说|总体而言|整体而言|一句话|简而言之|说到底
      reach: sentence
      before: 0.6
      after: 1.4
    # 其他都好 concedes the rest, and leaves the point to what was singled out.
    remainders:
      words: ["其他|其它|其余|别的 (的|方面? 都|还|倒|也|倒是|还好|还行)"]
      reach: clause
      after: 0.7
    nowadays:
      words:
        - (<comma>) 现在|如今|这次|这回|后来
        - 追评|追加
        - (<comma> 但|但是|可|可是|不过) 现在|如今|这次|这回
        - (<comma>) 最近|今年
      reach: sentence
      before: 0.5
      after: 1.15
  examples:
    positive:
      - 这本书写得很好，值得一读。
      - 质量不错。
      - 這家飯店很乾淨，服務也很親切。
      - 房间不大，但是很温馨。
      - 用了半年，没有任何问题。
      - 一点都不贵。
      - 性价比很高。
      - 噪音很小。
      - 太好用了！
      - 好漂亮的裙子。
      - 虽然等了很久，但是真的好吃。
      - 没有让我失望。
      - 没什么不满意的。
      - 不得不说很好用。
      - 下次还会再来。
      - 好吃得不得了。
      - 从没住过这么舒服的酒店。
      - 挑不出毛病。
      - 这个译本是目前最好的。
      - 这个太划算了。
      - 谁不喜欢这么可爱的杯子？
      - 再也不用担心漏水了。
      - 不油腻很清爽
      - 很满意，唯一的缺点是有点重。
      - 本来以为会很难用，没想到很顺手。
      - 这顶帐篷还可以。
      - 精美的插图。
      - 好吃到停不下来。
      - 还是一如既往的好用。
      - 有个小划痕，不影响使用。
      - 比我原来的强多了。
      - 女儿每晚缠着我讲。
      - 麻雀虽小，五脏俱全。
      - 从来没有这么开心过。
      - 已经向同事推荐了。
      - 别提多暖和了。
      - 这本书揭露了骗子的无耻手段，写得真好。
      - 窗外就是大海，停车也不要钱。
      - 解开了我多年的疑惑。
      - 做工很好，不容易坏。
    negative:
      - 这部电影不好。
      - 這部電影不好看。
      - 质量不是很好。
      - 性价比不高。
      - 噪音很大。
      - 鞋子太大了。
      - 发货好慢。
      - 根本看不懂。
      - 充电器用不了。
      - 用了两天就坏了。
      - 外观漂亮，但是一点也不耐用。
      - 没有想象中那么好。
      - 从没见过这么差的服务。
      - 再也不来了。
      - 没有比这更差的了。
      - 好看是好看，就是不能用。
      - 磨脚磨得厉害。
      - 这也叫五星级？
      - 还不如路边摊好吃。
      - 房间隔音不好，晚上睡不着。
      - 要是再干净一点就好了。
      - 本以为很好用，结果不是。
      - 以前很好吃，现在一般。
      - 到现在还没收到。
      - 好用吗？不。
      - 我们等了快一天。
      - 翻了几页就放下了。
      - 楼上的声音都听得见。
      - 床单很脏。宾馆反馈：感谢您的宝贵意见，我们会提供更优质的服务。
      - 这也能叫新鲜？
      - 谁会买这个？
      - 要是床再软些，这一晚就很舒服了。
      - 很难说它好用。
      - 结账也好慢。
      - 电池坏得快。
      - 隔音有够差。
      - 寄了5天才到。
      - 好用个屁。
      - 窗帘不遮光，上网还要收费。
      - 越往后越水。
      - 以前很干净，现在不了。
      - 我不觉得，至少目前，它值得买。
    neutral:
      - 我给客服打电话问了订单号。
      - 孩子们在花园里读书。
      - 这是给妈妈的。
      - 已经用了两天。
      - 买的是美的空调。
      - 一份鱼香肉丝，一碗冷面。
      - 我下周去上海出差。
      - 这是一个无线鼠标。
      - 两个型号差不多。
      - 这个好用吗？
      - 好不好吃？
      - 会不会掉色？
      - 他不是美国人。
      - 暂无评论
      - 无
      - 不清楚。
      - 证件都检查好了。
      - 我们凌晨2点才到酒店。
      - 不然可就太不值了。
      - 我按推荐的尺码下了单。
      - 在国美旁边买了两包尿不湿。
      - 他是哈佛的数学天才。
      - 主人公被一个卑鄙的骗子害得很惨。
