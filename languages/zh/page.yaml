# The page that `run` writes. ../base/page.yaml has the English.
page:
  locale: zh
  blanks: [无, 没有, 暂无, 暂无评论, 无评论, 此用户没有填写评价, 此用户未填写评价内容, 無, 沒有]
  words:
    title: 评价
    hint: 点击任一数字，即可阅读原文。
    reviews: ["{n} 条评价"]
    of_reviews: ["{n} 条评价中的 {part} 条"]
    number: "第 {n} 条"
    label_negative: [负面, 负面]
    label_neutral: [中性, 中性]
    label_positive: [正面, 正面]
    mean_stars: "平均分（满分 {top}）"
    mixed: 有褒有贬
    empty: 空白回答
    unread: 未能读取的语言
    none: 没有结果。
    more: 更多
    close: 关闭

    complaints: 抱怨
    praise: 称赞
    top_complaints: 主要抱怨
    top_praise: 主要称赞
    all_topics: 全部主题
    no_topic: 其他方面

    worst: 最需要关注
    worst_by_chance: 结果最差，但可能出于偶然
    worst_negative: "其 {n} 条评价中有 {share} 为负面，其余为 {others}。"
    worst_complaining: "其 {n} 条评价中有 {share} 含有抱怨，其余为 {others}。"
    by_group: "按{column}"
    heat_map: 抱怨各主题的评价占比，从最差到最好排列。
    negative_reviews: 负面评价
    stands_out: ▲ 高于其余各组，且并非偶然。
    small: 数量太少
    small_groups: "评价少于 {n} 条的行不参与排名。"
    hidden_groups: "未显示的行：{n}。"
    pooled_groups: "只有前 {n} 组单独统计。"
    no_group: （未填写）
    other_groups: （其余全部）

    by_day: 按日
    by_week: 按周
    by_month: 按月
    by_quarter: 按季度
    by_year: 按年
    week_of: "{date} 起的一周"
    trends: "含有抱怨的评价占比。浅色柱的评价少于 {n} 条。"
    group_trends: 各自的负面评价和最常见的抱怨。有明显变化的排在前面。
    worse: 变差
    better: 好转
    steady: 无明显变化
    unsure: 可能是偶然
    change: "自 {period} 起，占比从 {before} 变为 {after}"
    undated: "没有日期的评价：{n}。"
    stray_dates: "因日期与其余相差太远而略去：{n}。"

    low_ratings: 低分与什么有关
    costs: 抱怨某一主题的评价的平均分，以及其余评价的平均分。
    no_costs: 没有哪个主题与低分明显相关。
    unrated: "没有评分的评价：{n}。"
    mismatches: 文字与评分不一致
    high_but_negative: 评分高，文字负面
    low_but_positive: 评分低，文字正面

    negated: 最常见的否定短语
    doubtful: 最难判断的评价
    doubtful_note: 这些评价差一点就会归入另一类，建议亲自阅读。
    all_reviews: 评价原文
    all: 全部
    listed: "从 {n} 条中随机显示 {part} 条。各项数字按全部评价统计。"
    marks: 否定以黄色标出。
    weighed: 影响最大的词语：
    method: 这些评价由程序判读，个别可能有误，请先阅读引文再作决定。数字统计的是评价条数而非提及次数，不含空白回答。
