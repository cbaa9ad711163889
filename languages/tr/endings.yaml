# Endings stack, so they are cut off a word and not spelt out. Only stems that change need forms.
endings:
  v:
    a: ıyo uyo
    e: iyo üyo
    et: ed
    =git: gid
    =tat: tad
    =ye: yiyo yiye
    =de: diyo
  n:
    k: ğ
    p: b
    t: d
    nk: ng

# Accents make no difference in a suffix, so `i` also stands for `ı`, and `u` for `ü`.
suffixes:
  A: a e
  I: i u
  D: d t
  Y: "~ y"
  plural: l<A>r
  possessive: m n <I>m <I>n s<I> miz muz niz nuz imiz umuz iniz unuz <I>m<I> <I>m<A> m<I>n
  case: <A> <I> y<A> y<I> <D><A> <D><A>n n<I>n l<A> yl<A> ki ken yken ce ca
  person: k <I>z y<I>z y<I>m s<I>n siniz sunuz <D><I>r
  tense: <D><I> yd<I> m<I>s ym<I>s <I>?yor <I>?yo yr r <A>r <I>r <Y>acak <Y>ecek <Y>acag <Y>eceg
  chat_future: <I>?cam <I>?cem ycam ycem <Y>acam <Y>ecem <I>?caz <I>?cez <I>?cak <I>?cek ycak ycek
  participle: <Y><A>n <D><I>g <Y><I>p <Y>arak <Y>erek <Y>ince <Y>inca <Y>unca <Y>unce <Y>alim <Y>elim yin yun
  ability: <Y>abil <Y>ebil
  voice: <I>l <I>n<I>l n<I>l l<A>n l<A>s
  quality: l<I>k l<I>g
  mood: <Y>s<A> s<A>ydi s<A>ymis meli mali ebilirdi abilirdi yebilirdi yabilirdi
  negation: m<A> m<I> m<A>z m<A>sin <Y>ama <Y>eme <Y>ami <Y>emi <Y>amaz <Y>emez s<I>z
  # These only start like the negation.
  verbal_noun: m<A>k m<A>si m<A>sini masina mesine masinda mesinde masindan mesinden m<A>sinin m<A>niz m<A>miz
    meler malar

word_parts:
  min_stem: 2
  suffixes: [<plural>, <possessive>, <case>, <person>, <tense>, <chat_future>, <participle>, <ability>, <voice>,
    <quality>, <mood>, <negation>, <verbal_noun>, mı, mü, sız, süz, masın, malı, saydı, saymış, amı, yamı, dı, dü,
    dığ, düğ, mış, müş, seymiş, yın, ın, abilirsiniz, ebilirsiniz]
