format: 1
code: en
name: English
include:
  - endings.yaml
  - words.yaml
  - cues.yaml
  - boundaries.yaml
  - affixed.yaml
  - full-clause.yaml
  - examples.yaml
  - operators.yaml
  - sentiment.yaml
  - topics.yaml
  - aspects.yaml
credits:
  - The rules, stop list and model-labelled lexicon were written for negframe.
  - fitted.csv was fitted on model-written reviews.
  - full-clause follows the conventions of Morante and Blanco (2012), and was developed on the training part of their *SEM corpus.
  - first-term, to-punctuation and decay follow Ljaić, Marovac and Avdić, "Processing of Negation in Sentiment Analysis for the Serbian Language".

text:
  stemmer: english
  legacy_encodings: [cp1252]
  abbreviations: [mr, mrs, ms, dr, prof, st, mt, jr, sr, vs, approx, incl, esp, dept, vol, cf]

scopes:
  clause:
    description: From the cue to the end of its clause.
    cues: [particles, narrow, before_hashtags, near_negatives, privatives, lacking, doubled, prefixes, suffixes, trailing, echoes, denials_of_claims, replies]
    not_cues: [idioms, additives, superlatives, rhetorical, interjections]
    stop_at: [punctuation, emoji, hashtag, link, nexus, coordinators, subordinators, main_clauses, run_ons, presupposed]
    pass_over: [lists, asides, pairs]
    skip: [long_asides]
    rules:
      narrow: {right: 1, stop_at: [punctuation]}
      before_hashtags: {right: 3, stop_at: [punctuation, emoji]}
      privatives: {second_cue: cancel}
      lacking: {second_cue: cancel}
      doubled: {second_cue: cancel}
      prefixes: {right: 1, second_cue: cancel}
      suffixes: {left: 1, right: 0, second_cue: restart}
      trailing: {left: 5, right: 0, second_cue: restart}
      echoes:
        left: 10
        right: 0
        second_cue: restart
        left_stop_at: [sentence_end, emoji, claim_openers, subordinators]
        pass_over: [denial_marks]
      denials_of_claims:
        left: 14
        right: 0
        second_cue: restart
        left_stop_at: [sentence_end, emoji]
        pass_over: [denial_marks]
        only_at: [claim_openers]
      replies: {left: 12, right: 0, second_cue: restart, left_stop_at: [punctuation, emoji, nexus], pass_over: [reply_marks]}
  first-term:
    description: The first word that is no stop word.
    cues: [particles, near_negatives, privatives]
    not_cues: [idioms, additives]
    right: 1
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    examples:
      - It isn't a very [warm] soft blanket.
  window-4:
    description: Four words; a second cue cancels.
    cues: [particles, near_negatives, privatives]
    not_cues: [idioms, additives]
    right: 4
    stop_at: [punctuation, nexus]
    second_cue: cancel
    examples:
      - It isn't [a very warm soft] blanket.
      - The plot is not without charm.
      - Not [cheap] but sturdy.
  to-punctuation:
    description: Every word up to the next punctuation mark.
    cues: [particles, near_negatives, privatives]
    not_cues: [idioms, additives]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    examples:
      - It isn't a [warm] or [soft blanket], just a pretty one.
  decay:
    description: To the next punctuation mark, 20% weaker with each word.
    cues: [particles, near_negatives, privatives]
    not_cues: [idioms, additives]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    decay: 0.2
    examples:
      - It isn't a [warm] or [soft blanket], just a pretty one.

# Function words. No cue is among them.
stop_words: [
  a, an, the, this, that, these, those, some, any, each, every, both, either, other, another, such,
  all, own, same, i, me, my, mine, myself, we, us, our, ours, ourselves, you, your, yours, yourself,
  yourselves, he, him, his, himself, she, her, hers, herself, it, its, itself, they, them, their,
  theirs, themselves, one, i'm, i've, i'll, i'd, we're, we've, we'll, we'd, you're, you've, you'll,
  you'd, he's, he'll, he'd, she's, she'll, she'd, it's, it'll, they're, they've, they'll, they'd,
  that's, there's, here's, what's, who's, who, whom, whose, which, what, when, where, why, how,
  am, is, are, was, were, be, been, being, have, has, had, having, do, does, did, doing, will, would,
  shall, should, can, could, may, might, must, and, or, but, so, if, because, as, than, while,
  although, though, whether, until, since, of, to, in, on, at, by, for, with, from, into, onto, about,
  over, under, between, through, during, before, after, upon, within, among, per, via, up, down, out,
  off, here, there, then, now, also, too, very, really, quite, just, even, ever, still, yet, much,
]

labels: {good: 1, favorable: 1, favourable: 1, bad: -1, unfavorable: -1, unfavourable: -1}

columns:
  text: {add: [review text, review body, comment text, tweet text, full text, reviews, comments, post,
    response, remarks, complaint, opinion, verbatim]}
  label: {add: [sentiment label, star rating, target, overall]}

samples:
  - The room wasn't clean, quiet or comfortable.
  - No delays and the crew was lovely.
  - Not only is it light, it never fails to impress.
  - Worth the money? Not at all.
  - I don’t think the sequel is bad, and the music is superb.
