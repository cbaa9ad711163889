# The words of the page that `run` writes. A pack translates them under the same names, and
# whatever it leaves out is taken from here. A list gives the plural forms for {n}.
page:
  locale: en
  blanks: [n/a, na, nan, nat, "null", none, nil, nothing, no comment, no comments]
  words:
    title: Reviews
    hint: Select any figure to read what people wrote.
    reviews: ["{n} review", "{n} reviews"]
    of_reviews: ["{part} of {n} review", "{part} of {n} reviews"]
    number: "no. {n}"
    label_negative: Negative
    label_neutral: Neutral
    label_positive: Positive
    mean_stars: "Average, out of {top}"
    mixed: Both praise and complain
    empty: Empty answers
    unread: In languages that were not read
    none: None found.
    more: More
    close: Close

    complaints: Complaints
    praise: Praise
    top_complaints: Top complaints
    top_praise: Top praise
    all_topics: All topics
    no_topic: Other things

    worst: Needs most attention
    worst_by_chance: Lowest, though it may be chance
    worst_negative: "{share} of its {n} reviews are negative, against {others} elsewhere."
    worst_complaining: "{share} of its {n} reviews complain, against {others} elsewhere."
    by_group: "By {column}"
    heat_map: The share of reviews that complain about each topic. The worst come first, allowing for their size.
    negative_reviews: Negative reviews
    stands_out: ▲ Higher than the rest, by more than chance.
    small: too few
    small_groups: "Those with fewer than {n} reviews are not ranked."
    hidden_groups: "Further rows, not shown: {n}."
    pooled_groups: "Only the first {n} in the file are told apart."
    no_group: (not given)
    other_groups: (all others)

    by_day: Day by day
    by_week: Week by week
    by_month: Month by month
    by_quarter: Quarter by quarter
    by_year: Year by year
    week_of: "week of {date}"
    trends: "The percentage of reviews that complain. Pale bars rest on fewer than {n} reviews."
    group_trends: For each one, its negative reviews and its commonest complaints. Those with a clear change come first.
    worse: Getting worse
    better: Getting better
    steady: No change beyond chance
    unsure: May be chance
    change: "from {before} to {after} of reviews, since {period}"
    undated: "Reviews with no date: {n}."
    stray_dates: "Left out, with dates far from all the rest: {n}."

    low_ratings: What goes with low ratings
    costs: The average rating of the reviews that complain about a topic, and of all the others.
    no_costs: No topic goes with low ratings by more than chance.
    unrated: "Reviews with no rating: {n}."
    mismatches: Where text and rating disagree
    high_but_negative: High rating, negative text
    low_but_positive: Low rating, positive text

    negated: Commonest negated phrases
    doubtful: Least certain
    doubtful_note: These came closest to getting another label, so read them yourself.
    all_reviews: The reviews
    all: All
    listed: "These are {part} of the {n}, drawn at random. The figures count them all."
    marks: Negations are marked in yellow.
    weighed: "Weighed most:"
    method: >-
      A program read these reviews and will have misread some, so check the quotes before you act.
      Figures count reviews, not mentions, and leave out empty answers.
