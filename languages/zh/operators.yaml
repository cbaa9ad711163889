# Scopes in which an opinion is not one that the writer holds now, of this subject.
operators:
  hypothetical:
    description: Wishes, demands, conditions and expectations.
    cues:
      wishes:
        - (~主|只) 要是
        - 但愿
        - 若是
        - 若 (能|能够|再|可以)
        - (倒是|倒|也) 希望
        - (<start>) 如果 (能|能够|再|可以|有)
        - 真|多么|多|好 希望
        - 如果|假如 (... 就 更? 好|完美|棒 了)
        - 宁愿|宁可|巴不得
        - 缺的是|缺少的是
        - 但凡
        - (多|真) 想 说
        - 什么 时候 才能
        - (换 ...) 的话 (... 会)
      # 再便宜点就好了 wishes for what stands before it.
      closing_wishes:
        - 就 更? 好|完美|棒 (了|啦)
        - 就|会 更 好|完美|棒
        - 该|那该 多 好
        - (再|更 ...) 就 满意|舒服|方便|理想 (了)
      demands:
        - 希望|建议|请|麻烦|拜托 (你们|商家|卖家|店家|酒店|厂家|以后|下次|亚马逊? 能|能够|可以|改进|改善|提高|加强|注意|多|尽快|重视|认真)
        - 应该|应当|起码|至少 (更|再|要|给|把|提供)
        - 应该 (有 更)
        - 可以|能|还能 再|更 (... 一点|一些|点|些)
        - 请 把
        - (他们|你们|酒店|店家|商家) 需要
        - 希望 (<word> <word>? 能|能够|可以 更|再)
        - 希望 (<word> <word>? <word>? <word>? <word>? 一点|一些|点|些 <end>)
        - (<start>) 请|麻烦|拜托 (<word>? <word>? <word>? <word>? <word>? 一点|一些|点|些 <end>|吧|好|行)
        - (<start>) 拜托|麻烦 (做|弄|搞|用|给|把|来)
        - (<start>) 请 (对|尊重|善待|用|提供|保证|做|给)
        - (~不|没|没有|无) 需要|必须|得|要 (更|更加|提高|提升|改善|加强)
        - 能 不 能 (... 一点|一些|点|些)
        - (<start>) 要求|强烈要求 (商家|卖家|酒店|你们|提高|改善)
        - 应该|应当 (对|用|多|好好|做得|学学)
        - (<start>) 望|盼 (商家|卖家|店家|酒店|厂家|你们|改进|提高|解决|加强)
        - (还) 得|要|需要|可以 再 (<word> 点|一点|些|一些)
        - (你们|商家|酒店|店家) 该
      hopes:
        - 希望
        - 期望 (能|会)
        - 想 (找|买)
        - 为了
        - 想 (要|找|买|订 一个|一家|一款|一本|个)
        - (<start>|我|正) 在 找
        - 求 推荐
        - (<start>) 也许|或许|说不定|没准 (会|能|以后|下次)
        - (<start>|我|倒是|只|只是) 想要 (一|一个|一间|一家|一款|一本|个)
      expectations:
        - 以为|本以为|原以为|还以为|本想|本来想|本指望|满以为|原本想
        - 本来|原本 (可以|觉得|期待|希望|打算|很|挺|是|应该)
        - (<start>|我) 本 (期待|希望|打算|应该)
        - 冲着|满怀|满心
        - 抱着 (... 心态|心情|希望|期望|期待|态度|想法)
        - (<start>|我) 想着|想来|心想 (应该|会|肯定|总)
        - 本该|本应|本可以|按理说|按说|照理说
        - 原本|原来|本来|原 想着|指望|想象|预计
        - (<start>) 想象 中 (的|是|应该)
        - (本来|原本) 期待着|盼着
      fears:
        - (~不|没|用|必) 担心|生怕|就怕
        - (<start>|还|本来|原本|一直|之前|前|我) 怕|害怕
      conditions:
        - 想要 (... 的话)
        - 如果
        - 假如
        - 倘若
        - 除非
        - 万一
        - 只要
        - 要不是
        - 假设|假使|若|若是|如若
        - (<start>) 想 (... 的话)
        - (<start>) 等 (... 再 订|买|说|来|评|下单)
      appearances:
        - (<start>) 看 图片|照片|图 (上? 很|挺|蛮|还|觉得|感觉)
        - (宣传|官|效果) 图 (上|很|挺|看着)
        - (宣传|官|效果) 图 倒是
        - (<start>) 图片|照片 (上|里? 看着|看起来|看上去|很|挺|拍得)
        - (<start>) 看着|看起来|看上去|听起来 (... <comma> 实际|实际上|其实|结果|吃起来|用起来|穿起来)
      # 好用的话再来 has its condition before the cue.
      closing_conditions:
        - (~说|写|讲|的|这样|那样|否则|不然|总体|整体) 的话 (<comma>? 我? 就|再|会|还|下次|以后)
    not_cues:
      held_opinions:
        - (有|没|没有|的|充满|看到) 希望
        - (比|和|跟|如|像|超出|符合 我?) 想象 中
        - (是|正是|就是 我) 想
        - 要是 (再|下次 来|去|到|有)
        - 要是 (以后|有机会)
    boundaries:
      outcomes: [结果, 没想到, 谁知, 谁知道, 实际, 实际上, 其实, 果然, 后来]
      confirmations:
        - <comma> 果然|确实
        - <comma> 结果|事实|实际 也? 果然|确实|的确|真的|真是
      consequences:
        - (要是|假如|如果 ...) <comma> (我|我们|那|肯定|一定? 就? 会)
        - (但凡 ...) <comma>
        - (望 ...) <comma> (做到|争取)
        - (要是|假如|若是 ...) <comma> (... 就 ... 了)
    stop_at: [punctuation, emoji, nexus, outcomes, confirmations]
    void_at: [confirmations]
    right: 14
    praise: 0
    blame: 0.2
    rules:
      wishes: {if_praise: -0.9, blame: 0.5, pass_over: [consequences]}
      closing_wishes: {left: 12, right: 0, if_praise: -0.8}
      demands: {if_praise: -0.9, blame: 0.6, pass_over: [consequences]}
      hopes: {praise: 0.1}
      expectations: {if_praise: -1, if_blame: 0.4}
      conditions: {praise: 0.15, blame: 0.3, pass_over: [consequences]}
      closing_conditions: {left: 6, right: 6, praise: 0.15, blame: 0.3}
      appearances: {blame: 0.7, if_praise: -0.4}
    examples:
      - "[再便宜一点]就好了。"
      - 希望[商家能认真包装]。
      - 希望[耐用]。
      - 本以为[很结实]，结果一碰就断。
      - 以为会很好吃，果然好吃。
      - 买之前担心[会掉色]。
      - 如果[质量好]，我再来。
      - 让人看到希望的好书。
      - "[好用]的话[再来买]。"
      - 照片[上很漂亮]，实际很旧。
      - 要是[房间再安静一点]，[我会多住几天]。
  question:
    description: Questions that ask; rhetorical ones and tags state an opinion.
    cues:
      question_marks:
        - (吗|么|呢) <question_mark>
        - (哪个|哪款|哪种|哪家|哪里|哪儿 ...) <question_mark>
        - 吗 (<comma>|<full_stop>|<edge>)
        - (怎么样|如何|怎样|咋样|没有|还是 <word>? <word>?) <question_mark>
        - (什么|哪|谁|多久|多少 ...) <question_mark>
        - (还是 ...) <question_mark>
      alternatives:
        - 是 不 是
        - 会 不 会
        - 有 没有
        - 是否|能否|请问
        - (干|舒|方|新|合|耐|喜|满|值|好) 不 (干净|舒服|方便|新鲜|合适|耐用|喜欢|满意|值得|好用|好吃|好看 ... <question_mark>)
        - (安|漂|靠|划|结|清|实|推|流) 不 (安静|安全|漂亮|靠谱|划算|结实|清楚|清晰|实用|推荐|流畅)
      indirect_questions:
        - 不 知道|知|晓得|确定|清楚
        - (<start>) 哪个|哪款|哪种|哪家 (... 比较|更|最 <word> 呢|啊|呀)
        - 想 问|知道|了解 (一下|下|这|哪|是|有)
        - 谁|有人 知道
    not_cues:
      answered_yes:
        - <question_mark> (是的|当然|对|嗯|必须的 <end>)
        - <question_mark> (那? 当然|绝对|必须|肯定|非常|太|确实|的确|真的 <word>? 了|的|啦? <end>)
        - <question_mark> (会|值|值得|推荐|是|有|能|喜欢|满意 的|啊? <end>)
        - (吗|么) <question_mark> (那? 当然|绝对|必须|肯定)
      tag_questions:
        - (不 是 吗|么) <question_mark>
    boundaries:
      rhetorical:
        - 难道
        - 说好的
        - 谁 说|会
        - 这 还 不
        - 怎么
        - 为什么
        - 凭什么
        - 这么
        - 你们
        - 这 也 能? 叫
        - 这 叫
        - 为啥|为何|咋|岂|何必|竟然|居然|那么|如此|这种|这样
        - 什么 (破|烂|鬼|垃圾|玩意|态度|质量|服务|东西)
        - 这 就是|也 (算|能|你们|所谓|传说)
        - 还 (有 比|什么|更)
        - 还 (能 再|更)
        - 谁 (能|会? 不)
        - 开 玩笑
        - 是 人 (吃|用|住)
        - 还有 (什么? 比|更)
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
      - 床单干不[干净]？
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
        - <advert> 上|里|中? 说|写|写着|写的|称|标着|印着|保证|介绍说|吹|夸
        - 按|照|依|按照 <advert>|<public> 的? 说法|意思 <comma>
        - 据称|据传|吹嘘|鼓吹|美其名曰|名义上|理论上
        - 打着 (... 旗号|招牌|幌子)
        - 宣传|吹|说 得|的 (很|那么|多|多么|挺|特别|天花乱坠 ... <comma> 但|但是|结果|实际|其实|可)
      hearsay:
        - 听说|据说|传说|传说中
        - 别人|大家|人家|有人|评论|评价 都? 说 (~了|过)
        - (<start> 网上?) 都 说 (<word>* <comma> 但|但是|可|可是|我|其实|结果)
        - <public>|<companion> 都? 说|夸|推荐说 (... ... <comma> 但|但是|可|可是|不过|我|其实|结果|实际)
        - 有人|有些人|有的人|别人 (嫌|抱怨)
        - 网友|很多人|不少人|有人|有些人|有的人|专家|博主|影评|书评 都? 说|认为|觉得|吐槽
        - 听 <public>|人 说
        - 据 <public>|<advert> 说|介绍
        - (评论|评价|网上) 里|区|上 (都? 说)
        - (差评) 里|中 说|提到 的
        - 看 评论|评价 里|上? 都? 说
        - (<start>) 网上|评论里 都|全|到处 (把|在|夸|是)
      others_views:
        - 看|看到|看见 (了? 那么|这么|很多|大家|网上|别人? 的? 好评|评论|评价|推荐)
        - 那么|这么 多 (人? 的? 好评|推荐|说)
      # What others feel gives way to the writer's own view.
      views_before_mine:
        - <public>|<companion> (都|很|特别|非常|超|挺|倒是|极力|强烈? 喜欢|爱|觉得|认为|夸|推荐|讨厌|嫌|骂|吐槽|不|赞不绝口)
        - (<start>) 口碑|评分|名气 (很|挺|那么|这么)
      # What a story is about is no verdict on it.
      plots:
        - 讲述|描写|描述|叙述|记述|记录|揭露|揭示|反映|刻画|描绘|展现|探讨|分析|列举|批判|讽刺|诉说 了
        - (<start>|书|本书|小说|故事|电影|影片|主要|中|里) 讲述|描写|叙述|揭露|批判
        - 讲|写|说|讲述|描写 的 是 (一个|一|关于|个|如何|怎么|怎样|两|几|<character>)
        - 写的 是 (一个|一|关于|个|如何|两|几|<character>)
        - (故事|小说|书|本书|电影|里|中) 讲 的 是
        - (书 里|中) 讲|写|说 了|到
        - 教|告诉|教会 你|我们|人们|读者|孩子 (如何|怎样|怎么|识破|面对|克服|避免|不|别|要)
        - (书|本书|作者) 教 你|我们
        - 如何|怎样 (面对|克服|应对|对待|摆脱|避免|处理|控制|走)
        - (<start>|的|中|里|而|当|个) <character> (~演|的|写|写的|塑造|刻画|形象|让|令|太|很|真|实在|选|设定|性格|都|也|和|就是|根本|完全)
        - (<start>) 他|她|他们|两人 (从小|被|最终|终于|爱上|一生|从此)
        - (<start>) 他|她 (是 一个|个)
        - (<start>) 那个|这个 年代|时代|社会
        - (<start>) 战争|命运|疾病|一场
        - (<start>) 很多|许多|有些|不少 家长|父母|女人|男人|年轻人 (因为|都|总|总是|常常|往往)
      # The source comes last: 顶级享受，广告是这么说的。
      closing_sources:
        - <comma> 至少|反正? <advert>|<public> 上|里? 是 这么|这样 说|写
      # 这也叫优质服务？ doubts what was claimed.
      challenges:
        - 这 就是 (你们|所谓|传说中 ... <question_mark>)
        - 这 也? 能|配? 叫|算|配 (... <question_mark>)
        - 管 这 叫
      # A claim that the writer goes on to contradict is a complaint.
      belied_claims:
        - 据说|听说|说是|号称 (... <comma> 其实|实际|实际上|结果 ~果然|确实|真的|真)
      # Booking sites and shops print their answer after the review.
      replies:
        - 宾馆|酒店|商家|卖家|店家|掌柜|客服|管理层 反馈|回复 (<colon>|<number>)
    not_cues:
      # Whoever was given the thing speaks for the buyer.
      recipients:
        - (给|送|送给 ... <comma>?) 大家 都? 说
        - (和|跟|与|如|像|同|比) <advert> 上|里|中? 说|写|写着|写的|称
    boundaries:
      agreement:
        - <comma> 果然|确实|的确|真的|名不虚传
        - <comma> 我 也 这么|这样? 觉得|认为
        - <comma> 我 也? 同意|赞同
        - <comma> 一点 不 假
        - <comma> 没错|确实如此
        - <comma> <word> <word>? <word>? 果然
      # The story goes on past a comma, and ends where its telling is judged.
      further_events:
        - <comma> (他|她|他们|两人|最终|从此|人们|性格|朝政|于是|因为|被)
      telling:
        - 写|讲|演|画|刻画|塑造|描写 得
        - 让|令|使 人|我
        - (的|得) 很|非常|十分|特别|太
      postscripts: [补充点评, 追评, 追加评论]
      own_view:
        - <comma> 但|但是|可|可是|不过? 我 (却|倒|倒是|个人|反而|自己? 觉得|认为|感觉|不|很|挺|却|看|真)
    stop_at: [punctuation, emoji, nexus, agreement, outcomes]
    void_at: [agreement]
    right: 12
    praise: 0
    rules:
      claims: {blame: 0.7, if_praise: -0.6}
      hearsay: {praise: 0.15, blame: 0.15}
      others_views: {blame: 0.2}
      views_before_mine: {blame: 0.1, stop_at: [punctuation, agreement, own_view], only_at: [own_view]}
      closing_sources: {left: 12, right: 0, blame: 0.3}
      challenges: {blame: 1, if_praise: -1.2}
      belied_claims: {blame: 0.2, if_praise: -1.1}
      plots:
        {praise: 0.25, blame: 0.1, right: 24, stop_at: [punctuation, emoji, nexus, telling], pass_over: [further_events]}
      replies: {blame: 0, right: all, stop_at: [postscripts]}
    examples:
      - 号称[防水]，洗个手就进水了。
      - 听说[很好看]，我觉得一般。
      - 听说很好看，果然精彩。
      - 看[了好评才买的]。
      - 送给同事，大家都说好吃。
      - 妹妹[很喜欢]，我觉得无聊。
      - "[非常舒适]，广告是这么说的。"
      - 这就是[你们的贴心服务]？
      - 房间很吵。酒店回复：[感谢光临]。[我们会做得更好]。补充点评：还是很吵。
      - 据说[很安静]，其实都听得见。
      - 小说讲述了[一个骗子的一生]，他[最终失败了]，很精彩。
      - 作者描写了[官场的黑暗]让人叹服。
  historical:
    description: How things used to be.
    cues:
      former_times:
        - (~比|和|跟|与|没|没有|不如|像|同|买|用|来|在) 以前|从前|曾经|以往|原先|往常
        - (<start>) 去年|前年 (... <comma> 今年|这次|现在)
        - 更新|升级|装修 之前|前
        - (<start>) 之前|上次|原来 (~是|如此|这)
        - (<start>) 过去|当年|当初|早先|前几年|几年前|前两年|前几次|上回|上一次|头几次 (... ... <comma> 但|但是|可|可是|不过? 现在|如今|这次|这回|今年|最近|越来越)
        - 换 老板|厨师|配方|包装 之前|前
        - 改版|涨价 之前|前
        - (<start>) 过去|之前 (... <comma> 重新|装修|改造|整改|换)
        - (<start>) 一直|一向|平时|向来 (... <comma> 但|但是|可|可是|不过? 这次|这回|今天|最近)
      beginnings:
        - (<start>) 第一 季|部|版 (... <comma> 但|但是|可|可是|不过? 这|第二|后面)
        - 刚开始
        - 一开始
        - 起初
        - 最初
        - (<start>) 开始|刚
        - (<start>) 头|前 几天|两天|几周|几个月|一个月|两周
        - (<start>) 头 一|两|三|半 周|月|年|天
        - (<start>) 第一天|第一周|第一眼|乍一看|起先
      # A merit that has since given way is a complaint.
      lost_merits:
        - 曾经 (是 我 最爱|最|的)
        - (这里|这家|它|他们|店|酒店) 曾经
        - (<start>|这家|这里|店) 以前|从前|曾经|原来|之前|原先 (... ... <comma> 但|但是|可|可是|不过? 现在|如今|最近 ~也|依然|依旧|还是|更|又|再|一如既往)
    boundaries:
      present: [现在, 如今, 这次, 这回, 后来, 今天]
      continuity:
        - <comma> 现在|这次? 也|依然|依旧|一如既往|又|再
        - <comma> 现在|这次|如今 还是|仍然|仍|照样|更
    stop_at: [punctuation, emoji, nexus, present, continuity]
    void_at: [continuity]
    right: 14
    praise: 0.15
    blame: 0.2
    rules:
      beginnings: {praise: 0.4, blame: 0.4}
      lost_merits: {praise: 0, blame: 0.1, if_praise: -0.9, if_blame: 0.3}
    examples:
      - 以前[很好吃]，现在一般。
      - 刚开始[不习惯]，后来很喜欢。
      - 以前很好吃，现在依然好吃。
      - 比以前好用。
      - 原先[很干净]。
  rival:
    description: What is said of another product or place.
    cues:
      rivals:
        - (~比|和|跟|与|没|没有|不如|像|同|于|过|比不上) 别家|别的店|别的牌子|其他店|其他品牌|其他牌子|其他酒店|隔壁那家|对面那家|人家的
        - (<start>) 我 的? 旧|老 (手机|电脑|机器|那个|那台)
        - (<start>) 还是 (~一样|一如既往|这个|这家|这款|那么|这么|非常|相当|老样子|亚马逊|真|挺|蛮|很 <word>? <word>? 的 更|比较? 好|好用|好吃|靠谱 <end>|些|一些|点|一点)
        - (<start>|但|但是|还是|而) 其他|其它|别的|另一|另外一|隔壁|对面|旁边|楼下 的|那? <competitor>
        - (<start>|但|但是|还是) 隔壁|对面|旁边 那家|那个|的 (~房间|人|客人|工地|房客|声音|噪音)
        - (<start>) 上|前 一 版|部|季 (要|更|好|比)
        - (<start>) 随便|任何 哪|一|一个|一家|一本|找|哪家|哪个 (... 都 比)
        - (<start>) 还是 原来|以前|之前|老|旧 (... 好|好用|好吃 <end>)
        - (<start>) 竞品|同行|上一代|老款|旧款|旧版|前作
        - (<start>|我) 之前|以前|原来|上次 用|买|住|吃? 的? 那个|那台|那家|那款|那部
        - (<start> 我? 的?) 旧|老 手机|电脑|耳机|版本
        - 换|改用|去|买 了 别的|其他|另一|另外 <competitor>
        - (<start> 我?) <companion>|朋友|同事|姐|哥|妈|我姐|我哥 的|那|那台|那个|那款|那部 (... 比 这个|这台|这款|它)
        - (<start>|但|但是) 竞争对手
      # What the subject is measured against is neither praised nor blamed here.
      contrasted:
        - 不 像 (那些|别家|其他|别的|有些|某些|有的|之前|以前)
        - 相比|比起|相较于
    not_cues:
      yardsticks:
        - 比|和|跟 我 之前|以前|原来|上次
        - (比 我 ...) 别家|其他店|其他品牌|其他酒店
        - (比 <word>) 别家|其他店|其他品牌|其他酒店
    boundaries:
      this_one: [这家, 这个, 这款, 这里, 这本]
      further_merits: ["<comma> (也|还|又|而且 更)"]
    stop_at: [punctuation, emoji, nexus, this_one]
    pass_over: [further_merits]
    right: 10
    praise: 0
    blame: 0
    if_praise: -1
    if_blame: 0.55
    rules:
      contrasted: {praise: 0.2, blame: 0.1, if_praise: 0, if_blame: 0, right: 6}
    examples:
      - 别家[的又快又便宜]。
      - 其他酒店[都很脏]这家很干净。
      - 别家[更快]，[也更便宜]。
      - 比别家的好吃。
      - 比我之前用的那个好。
      - 比很多其他酒店干净。
      - 比起[又脏又吵的旅馆]，这里很好。
words:
  public:
    - 别人|大家|人家|有人|网友|朋友|同事|同学|邻居|很多人|不少人|有些人|有的人|专家|博主|影评|书评|评论|评价
    - 朋友们|同事们|同学们|网友们
  companion:
    - 老公|老婆|男朋友|女朋友|妈妈|爸爸|姐姐|妹妹|哥哥|弟弟|孩子|儿子|女儿|闺蜜|室友|家人
  character:
    - 主人公|主角|男主角|女主角|男主|女主|男主人公|女主人公|反派|凶手|侦探|犯人|罪犯|杀手|皇帝|国王|王子|公主|巫婆
    - 士兵|将军|村民|官员|继母|孤儿|小人物|小兔子|小熊|小猪|小老鼠|大灰狼|狐狸
  advert:
    - 广告|宣传|介绍|描述|页面|网页|卖家|商家|客服|网上|厂家|店家|店员|销售|老板|导购|主播|官网|官方|包装|盒子|说明书|详情页|封面|腰封|菜单|海报
    - 攻略|指南|简介|宣传册
  competitor:
    - 店|家|牌子|品牌|酒店|宾馆|餐厅|饭店|饭馆|馆子|平台|网站|产品|型号|版本|译本|软件|厂家
