format: 1
code: ru
extends: _loans
name: Russian
credits:
  - Rules and examples were written for negframe. The lexicon's weights are model-labelled.
include: [aspects.yaml, endings.yaml, operators.yaml, sentiment.yaml, topics.yaml, page.yaml]

# `ё` folds to `е`, so patterns are written without it.
text:
  stemmer: russian
  keep_marks_of: [й]
  legacy_encodings: [cp1251, koi8_r, cp866]
  abbreviations: [т, ул, пр, просп, г, гр, им, ст, стр, напр, см, тыс, шт, оч, тел, кв, св, ж]

words:
  been: [был, была, было, были]
  would: [бы, б]
  # Verbs whose object, in the genitive, often stands before them: "восторга не вызвал".
  light_verbs: [
    было, будет, возникло, возникает, возникало, вызвать/v, вызывать/v, заметить/v, замечено, обнаружить/v,
    обнаружено, найти/v, нашлось, увидеть/v, наблюдалось, наблюдается, испытать/v, испытывать/v, получить/v,
    почувствовать/v, ощутить/v, чувствуется, доставить/v, доставлять/v, имею, имеем, имеет, выявлено, дождались,
    дождалась, дождался, дождешься, последовало, произвел, произвела, произвело, произвели, назвать/v,
    отличаться/v, блещет, блещут, пахнет, страдает, внушает, добавляет, прибавляет]
  # What is set against the clause before it: another time, or the writer.
  set_against: [теперь, сейчас, нынче, сегодня, потом, дальше, вторая, мне, нам, меня, нас, я, мы]
  before_no_mark: {add: [с, от, до, по, дата, этаж, дом, размер]}
  after_no_mark: {add: [числа]}
  star_units: {add: [звезда, звезды, звёзд]}
  after_mark: {add: [звёзд, звезды, баллов, балла, за, и, но]}

cues:
  particles: [не, ни]
  prefix: [не+]
  # "Ни одного невкусного блюда" is praise.
  second_prefix:
    - (ни одного|одной) не+
    - (ничего|никаких|никакого|без|нет|не было?) не+
  # These agree with the `не` of their verb.
  concord: [
    никогда, ничего, ничто, ничем, никто, никого, никому, нигде, никуда, никак, ничуть, нисколько, отнюдь,
    никакой/a]
  without: [без, безо]
  # "Претензий нет" and "нет претензий".
  absence: [нет, нету]
  fronted:
    - не (<light_verbs>)
    - (сказать|назвать|отметить) не (мочь/v)
    - не (мочь/v сказать|назвать? <end>)
    - не (буду|будем|стану|станем|хочется|хотелось|удалось|получилось <end>)
    - (назвать) нельзя|сложно|трудно
    - (~ни|нет|было) никакого|никаких (<end>)
    - (грязи|пыли|вони|суеты|очереди|чистоты|пользы|логики|интриги|атмосферы|заботы) никакой (<end>)
    - не (был|была|были <end>)
  # "Обещали тихий номер, но нет."
  denials:
    - (но|а|однако|оказалось <comma>|<dash>? увы? <comma>?) нет (<end>)
    - (но|а|однако увы? это? оказалось? совсем|далеко?) не (так|тут <end>|то)
    - (но|а|однако|<comma>|<dash>) ничего подобного (<end>)
    - (но|а|однако|<dash>) ничуть|нисколько|отнюдь (<end>)
    - (но|а|однако этого) не (случилось|произошло <end>)
    - (но|а|однако|<comma>|<full_stop> увы?) не (было|был|была|вышло|сложилось|срослось <end>)
    - (но|а|однако) не (тут-то было)
  # "Было вкусно, теперь нет." "Всем нравится, а мне нет."
  ellipses:
    - (<comma>|<dash>|<full_stop>|а|но|вот <set_against> уже|вот? <dash>?) нет (<end>)
    - (<comma>|<dash>|<full_stop>|а|но уже|больше) нет (<end>)
    - (<comma>|<dash>|<full_stop>|а|но в|на этом|этот году|раз? уже? <dash>?) нет (<end>)
    - (<comma>|<dash>|<full_stop>|а|но теперь|сейчас это? уже?) не (так <end>)
  # "Вкусно? Нет."
  answers:
    - (<question_mark> увы|конечно|точно|однозначно|думаю|пожалуй|скорее? <comma>?) нет|неа|ничуть|нисколько|никогда (<end>)
    - (<question_mark>) вряд ли (<end>)
    - (<question_mark>) ни (за что <end>)
    - (<question_mark>) ни (капли|разу|капельки <end>)
    - (<question_mark>) ни (в коем случае)
    - (<question_mark> совсем|вовсе|абсолютно|вообще) нет (<end>)
    - (<question_mark>) не (особо|очень|совсем|думаю|сказал|сказала бы? <end>)
    - (<question_mark>) отнюдь (<end>)
    - (<question_mark> да) ни (за что <end>)
    - (<question_mark>) ни (секунды|минуты|грамма|чуточки <end>)
  # Words that negate by their meaning.
  lacking:
    - отсутствие/n
    - (~<number>) ноль|нуль (~<end>|<number>)
    - лишен|лишена|лишено|лишены
    - перестать/v|переставать/v|перестанет
    - нельзя|невозможно
    - вряд|врят|навряд|едва ли
    - врядли|врятли|наврядли|наврятли
    - сложно|трудно (назвать)
  lacking_after: [отсутствовать/v, ноль|нуль|невозможно|нельзя (<end>)]

not_cues:
  idioms:
    - не (только|раз|единожды|менее|иначе)
    - не (один|первый|последний|одного раз|раза|год)
    - не (в первый|последний раз)
    - не (говоря|считая|взирая)
    - не (смотря на)
    - не (просто ~так|<end>)
    - (чуть|едва ли?) не
    - (пока ~что|еще|ничего <word>?) не (попросишь|позовешь|напомнишь|спросишь|подойдешь)
    - (как|что|где|куда|кто|когда|сколько|какой/a <would>? <word>?) ни (<been>|странно|крути|банально|удивительно|на|придешь|зайдешь|возьми|говори)
    - (если) не (ошибаюсь|сказать|самый/a|лучший/a)
    - без (сомнения|сомнений|преувеличения|исключения|исключений|ума|малого)
    - без (всякого|всяких сомнения|сомнений|преувеличения)
    - (как) никогда|нигде|никто (<end>)
    - (как) нельзя (лучше|кстати)
    - (чего) нельзя (сказать о|об|про)
    - (очень|вполне даже|себе?) ничего (<end>|так|себе)
    - ничего (себе)
    - (или) нет (<end>)
    - не (правда|так ли)
    - (<start>) нет (<comma>)
    - ничего (не скажешь)
    - (ничего) не (скажешь)
  # Two negations that affirm.
  affirming:
    - не мочь/v не
    - нельзя|невозможно не
    - не без
    - (как|грех|сложно|трудно) не (любить|полюбить|похвалить|отметить|влюбиться|радоваться)
    - не перестаю|перестает|перестают|перестаем|устаю
    - (разве|неужели <word>? <word>?) не (прелесть|чудо|красота|счастье|сказка|прекрасно|здорово|замечательно|чудесно|мило)
  # Words that only start like the prefix.
  false_prefixes: [
    неделя/n, немного, немало, несколько, недавно, некоторый/a, некогда, нечто, нечего, невеста/n, немой/a,
    необходимый/a, несмотря, неужели, нежели, непременно, несомненно, немедленно, невольно, неоднократно,
    нередко, незадолго, недаром, неважно, негде, некуда, некому, некого, неон, небо, непосредственный/a, ненадолго, неспроста]

boundaries:
  nexus: [но, а, однако, зато, хотя (~бы), хоть, несмотря, кроме, только, просто]
  subordinators: [потому, поэтому, так как, так что, поскольку, когда, если, пока, ведь, тк, ибо]
  # A negated list goes on with `ни` or `или`, so `и` starts something new.
  coordinators:
    - (~не|да) и
  # "Никогда не ел такой вкусной пиццы" affirms what is compared.
  comparisons:
    - (никогда|нигде|давно|давненько|еще|жизни ... не <word>*) такой/a|так|настолько|столь|столько
    - (не ожидать/v|думать/v|видеть/v|встречать/v|есть/v|пробовать/v ...) такой/a|так|настолько|столь
  # A new clause in a text without punctuation.
  run_ons:
    - (~не|ни|не+|вам|его|ее|их|особо|очень) рекомендую|советую|спасибо
    - (нет|было|проблем|нареканий) все|очень|отличный/a|хороший/a
  # "Не скажу, что вкусно" negates the next clause.
  complements:
    - (не мочь/v <comma> ... <comma> сказать) <comma> (что)
    - (не|нельзя <word>? <would>? сказать/v|думаю|считаю|уверен|уверена|верю|похоже|то|значит) <comma> (что|чтобы|чтоб)
  asides:
    - (не|ни <word> <word>?) <comma> к сожалению|счастью <comma>
    - (не|ни <word> <word>?) <comma> увы|конечно|пожалуй|признаться|наверное|впрочем <comma>
    - (не|ни <word> <word>?) <comma> честно говоря <comma>
    - (не мочь/v) <comma> ... <comma> (сказать|назвать)
    - (не|ни <word> <word>?) <comma> если честно <comma>
    - (не|ни <word> <word>?) <comma> мягко|откровенно|прямо говоря|скажем <comma>
    - (не|ни <word> <word>?) <comma> на мой взгляд|вкус <comma>
    - (не|ни <word> <word>?) <comma> по правде говоря? <comma>
    - (не|ни <word> <word>?) <comma> по-моему <comma>
    - (не <been>) <comma> вопреки|как|несмотря ... <comma>
    - (не мочь/v? <would>? сказать/v) <comma> ... <comma> (что|чтобы)
    - (не <would>? назвать/v) <comma> при|даже|после ... <comma>
  ellipsis_leads:
    - <comma>|<dash>|<full_stop>|а|но (а|но? вот? <set_against> уже|вот? <dash>? нет <end>)
    - <comma>|<dash>|<full_stop>|а|но (а|но? уже|больше нет <end>)
    - <comma>|<dash>|<full_stop>|а|но (а|но? в|на этом|этот году|раз? уже? <dash>? нет <end>)
    - <comma>|<dash>|<full_stop>|а|но (а|но? теперь|сейчас это? уже? не так <end>)
  # "Жаль что нет бассейна" does not deny the pity.
  clause_openers: [что, где]
  denial_leads:
    - <full_stop> (увы? не было|был|была|вышло|сложилось|срослось <end>)
  answer_leads:
    - <question_mark> (увы|конечно|точно|однозначно|думаю|пожалуй|скорее? нет|неа|ничуть|нисколько|никогда|вряд)
    - <question_mark> (ни за|капли|разу|капельки|в)
    - <question_mark> (совсем|вовсе|абсолютно|вообще нет)
    - <question_mark> (не особо|очень|совсем|думаю|сказал|сказала бы? <end>)
    - <question_mark> (отнюдь)
    - <question_mark> (да ни за)
    - <question_mark> (ни секунды|минуты|грамма|чуточки)

stop_words: [
  и, а, но, или, в, во, на, с, со, к, ко, у, о, об, от, до, из, за, по, для, при, про, под, над, же, ли, бы, б, то,
  что, как, так, это, этот, эта, эти, этого, этом, этой, тот, та, те, я, ты, он, она, оно, мы, вы, они, мне, меня,
  нам, нас, вам, вас, ему, его, ей, ее, им, их, мой, моя, мое, мои, наш, наша, наше, наши, свой, себя, себе, был,
  была, было, были, быть, будет, там, тут, здесь, уже, еще, вот, ну, даже, очень]

scopes:
  clause:
    description: To the end of the clause; `нет` and `не было` also negate what precedes them.
    cues: [particles, prefix, second_prefix, concord, without, absence, fronted, lacking, lacking_after, denials, answers,
      ellipses]
    stop_at: [punctuation, emoji, nexus, subordinators, coordinators, comparisons, run_ons]
    pass_over: [complements]
    skip: [asides]
    rules:
      prefix: {right: 1, second_cue: nest}
      second_prefix: {right: 1, second_cue: cancel}
      without: {right: 3, second_cue: restart}
      absence:
        left: 4
        left_stop_at: [punctuation, emoji, nexus, subordinators, coordinators, comparisons, run_ons, clause_openers]
      fronted: {left: 3}
      lacking: {right: 4}
      lacking_after: {left: 2, right: 2}
      denials:
        left: 16
        right: 0
        left_stop_at: [sentence_end, expectations, fears, claims, hearsay]
        pass_over: [denial_leads]
        only_at: [expectations, fears, claims, hearsay]
      answers: {left: 12, right: 0, left_stop_at: [punctuation], pass_over: [answer_leads]}
      ellipses: {left: 9, right: 0, left_stop_at: [punctuation, emoji, nexus], pass_over: [ellipsis_leads]}
  full-clause:
    description: The whole clause, on both sides of the cue.
    cues: [particles, prefix, concord, without, absence]
    left: all
    stop_at: [punctuation, emoji, nexus, subordinators, coordinators]
    rules:
      prefix: {left: 0, right: 1, second_cue: nest}
      without: {left: 0, second_cue: restart}
    examples:
      - "[Кондиционер] не [работал], но было прохладно."
      - Номер без [окна].
  first-term:
    description: The first word that is no stop word.
    cues: [particles, prefix, concord, without, absence]
    right: 1
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    examples:
      - Это не очень [дешевый] отель.
  window-4:
    description: Four words; a second cue agrees with the first.
    cues: [particles, prefix, concord, without, absence]
    right: 4
    stop_at: [punctuation, nexus]
    rules:
      prefix: {right: 1, second_cue: nest}
    examples:
      - Не [понравился завтрак в этом] отеле.
  to-punctuation:
    description: Every word up to the next punctuation mark.
    cues: [particles, prefix, concord, without, absence]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    rules:
      prefix: {right: 1, second_cue: nest}
    examples:
      - Не [понравился] нам [соус], он остыл.
  decay:
    description: To the next punctuation mark, 20% weaker with each word.
    cues: [particles, prefix, concord, without, absence]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    decay: 0.2
    rules:
      prefix: {right: 1, second_cue: nest}
    examples:
      - Не [люблю шумные] и [тесные залы].

labels: {
  положительный: 1, положительная: 1, позитивный: 1, позитив: 1, хорошо: 1, нейтральный: 0, нейтральная: 0,
  нейтрально: 0, смешанный: 0, отрицательный: -1, отрицательная: -1, негативный: -1, негатив: -1, плохо: -1}

columns:
  text: {add: [текст, отзыв, отзывы, комментарий, комментарии, мнение, рецензия, сообщение, содержание, жалоба]}
  label: {add: [метка, тональность, полярность, класс, оценка, рейтинг, звезды]}
  stars: {add: [звезды, звезд]}
  rating: {add: [оценка, рейтинг, балл, баллы]}
  other: {add: [номер, код, дата, время, имя, фио, пользователь, автор, клиент, гость, телефон, почта, адрес,
    город, страна, язык, ссылка, источник, заголовок, тема, категория, тип, статус, товар, артикул, бренд,
    отель, ресторан, магазин, филиал, компания, вопрос, ответ, менеджер, перевод]}

samples:
  - В номере не было ни чистых полотенец, ни горячей воды.
  - Претензий нет, доставили быстро.
  - Суп невкусный, официант невнимательный.
  - Фильм неплохой, но финал разочаровал.
  - Без сомнения, лучшая пицца в городе!

examples:
  - Душ не [работал].
  - Нам не [принесли] ни [меню], ни [воды].
  - Никто не [берет трубку].
  - Я никогда [туда] не [вернусь].
  - Чай без [сахара].
  # The prefix, and `не` typed joined to its verb
  - Суп не[вкусный] совсем.
  - Мне не[понравилось].
  - Не[удобная] кровать стоит у окна.
  - Через неделю привезли нежный торт.
  - Ни [одного] невкусного блюда.
  - Невеста немного опоздала.
  # What stands before the cue
  - "[Претензий] нет."
  - Нет [горячей воды].
  - "[Проблем с заселением] не [было]."
  - "[Уютным зал] не [назовешь]."
  - "[Вентиляция] отсутствует."
  # Denials, answers and asides
  - Обещали [тихий номер], [но] нет.
  - "[Вкусно]? Нет."
  - Не [скажу], [что вкусно].
  - Не [могу], к сожалению, [похвалить].
  - "[Было уютно], [а теперь] нет."
  - Жаль что нет [бассейна].
  - "[Шума] никакого."
  - Надеялись [на тишину]. Не вышло.
  # Where a scope ends
  - Не [большой], но уютный.
  - Не [опоздали] и привезли горячим.
  - Не [пошли] потому что далеко.
  - Никогда не [ела] такой вкусной рыбы.
  - Не [тормозит] рекомендую всем.
  # Negation by meaning
  - Вряд ли [вернемся].
  - Перестал [заряжаться].
  - Отсутствие [вкуса].
  # Look-alikes
  - Не только красиво, но и дешево.
  - Тем не менее вкусно.
  - Без сомнения лучший.
  - Не могу не похвалить.
  - Как ни странно, уютно.
