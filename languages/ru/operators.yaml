# Scopes in which an opinion is not the writer's own, or not about the subject as it is now.
operators:
  hypothetical:
    description: Wishes, demands, conditions and expectations.
    cues:
      conditions: [если, ежели, в случае]
      unreal_conditions: [если <would>]
      hopes: [надеюсь|надеемся, будем надеяться]
      wishes:
        - хотелось|хочется <would>
        - хотелось (<word>? более|побольше|чего|чтобы)
        - хочется|хотелось (<comma> чтобы|чтоб)
        - лучше|хорошо|неплохо|вот <would>
        - желаю|желаем|советую (<word>? научиться|исправиться|поработать|улучшить|добавить)
      demands:
        - мочь/v|можно|стоило|следовало|надо|нужно|пора <would>
        - могло|мог|могла|могли (быть|и)
        - не мешало|помешало|помешал|помешала <would>
        - должен|должна|должно|должны (быть)
        - научитесь|сделайте|исправьте|верните|почините|добавьте
      counterfactuals:
        - <been> <would>
      expectations:
        - ожидал|ожидала|ожидали|рассчитывал|рассчитывала|рассчитывали|надеялся|надеялась|надеялись
        - думал|думала|думали
        - хотел|хотела|хотели (~<would>)
        - в надежде|предвкушении
    not_cues:
      real_opinions:
        - если (честно|что|не ошибаюсь)
        - если (вы? хотите|любите|ищете ... <comma> то? вам сюда)
        - хотелось|хочется <would> (<word>? отметить|поблагодарить|сказать|выразить|вернуться|похвалить|выделить|поделиться)
        - хотел|хотела|хотели (<word>? отметить|поблагодарить|сказать|выразить|похвалить)
        - (не|чем|как|что и|я|мы?) ожидал|ожидала|ожидали|думал|думала|думали|хотел|хотела|хотели|рассчитывал|рассчитывала|рассчитывали
        - (как|каким|какой|такой и? <word>?) должен|должна|должно|должны
        - надеюсь|надеемся (<comma>? что? еще|снова|скоро? вернуться|вернемся|вернусь)
    boundaries:
      confirmed:
        - <comma>|<dash>|и (и? не ошибся|ошиблась|ошиблись|прогадать/v|пожалеть/v)
        - <comma>|<dash>|и (и? так и оказалось|вышло|было)
      that_clause:
        - <comma> (что|чтобы|чтоб|будет|будут)
    stop_at: [punctuation, emoji, nexus]
    pass_over: [that_clause]
    praise: 0
    blame: 0.2
    rules:
      conditions: {praise: 0.2, blame: 0.3, right: 10}
      unreal_conditions: {blame: 0.7, if_praise: -0.7}
      hopes: {praise: 0.2, blame: 0.3}
      wishes: {blame: 0.6, if_praise: -1}
      demands: {blame: 1, if_praise: -0.9}
      counterfactuals: {left: 2, blame: 0.3, if_praise: -0.7}
      expectations: {if_praise: -0.7, if_blame: 0.4, void_at: [confirmed]}
    examples:
      - Если [ищете тишину], проезжайте мимо.
      - Если бы [было чисто], остались.
      - Надеюсь, [что будет вкусно].
      - Хотелось бы [удобную кровать].
      - Хотелось бы отметить чудесный вид.
      - Могли бы [быть вежливее].
      - "[Фильм] был бы [хорош]."
      - Ожидали [красивый вид], а смотрели в стену.
      - Ожидали хороший отдых и не ошиблись.

  question:
    description: Questions, unless they are rhetorical or answered.
    cues:
      question_marks: [<question_mark>]
      # The word that is asked about stands before the cue.
      particle:
        - (<start> а|и? ~вряд|врят|навряд|едва|чуть|то|мало|что) ли
      question_openers: [подскажите, интересно (<comma> а|как|почему|кто|где|что|сколько)]
    not_cues:
      no_question:
        - <exclamation_mark>  # as in "?!"
      answered:
        - <question_mark> (да|конечно|безусловно|однозначно|несомненно|определенно|очень <end>|да)
    boundaries:
      rhetorical:
        - разве|неужели|зачем|почему|доколе|нафига|нахрена|какого|такой/a|настолько
        - как (так? можно)
        - что за
        - сколько можно
    praise: 0
    blame: 0.1
    stop_at: [sentence_end, emoji]
    void_at: [rhetorical, answered]
    rules:
      question_marks: {left: 12, right: 0, left_stop_at: [punctuation, emoji], blame: 0.4}
      particle: {left: 1, right: 15}
      question_openers: {right: 15}
    examples:
      - Красиво, [а завтрак хороший]?
      - "[Удобно] ли [там парковаться]"
      - Подскажите [хороший отель]
      - Почему в ванной грязно?
      - Опять холодный суп?!
      - Вкусно? Да.

  reported:
    description: Claims, adverts and other people's views.
    cues:
      # What staff say is often the complaint itself, so its blame still counts.
      sayings:
        - сказал|сказала|сказали|заявил|заявила|заявили|ответил|ответила|ответили (<comma>? что|<colon>)
      hearsay:
        - говорят|пишут|писали|говорили|считают|слышал|слышала|слышали|читал|читала|читали (<comma>? что)
        - многие|все|друзья|знакомые|некоторые|критики хвалят|хвалили|ругают|ругали|нахваливали|жалуются|советовали
        - начитавшись|начитался|начиталась|начитались|наслышан|наслышана|наслышаны
        - судя по (отзывам|фото|фотографиям|описанию|рекламе|аннотации)
        - по словам|слухам|отзывам
        - прочитав|почитав|вопреки (<word>? <word>? отзывы|отзывам|отзывов)
      claims:
        - обещать/v|пообещать/v|уверять/v|заверить/v|утверждать/v|обещанный/a|заявлен|заявлена|заявлено|заявлены
        - якобы|позиционировать/v|позиционируется
        - так называемый/a
        - в рекламе|описании|аннотации (<word>? <word>? написано|указано|сказано)
      scare_quotes:
        - (этот|эта|это|эти|такой|такое|такая|наш|их) <quote> (<word> <word>? <quote>)
    not_cues:
      own_words:
        - (как|что и?) обещать/v
    boundaries:
      agreed:
        - <comma>|и (и? это правда|так|действительно)
        - <comma>|и (и? не зря|обманули|соврали|врут)
    stop_at: [punctuation, emoji, nexus]
    pass_over: [colon, that_clause]
    void_at: [agreed, confirmed]
    praise: 0.1
    blame: 0.1
    rules:
      sayings: {blame: 0.8}
      claims: {praise: 0, blame: 0.6, if_praise: -0.5}
      scare_quotes: {right: 2, stop_at: [quote], praise: 0, blame: 1, if_praise: -1}
    examples:
      - Официант сказал, [что рыба свежая].
      - Пишут, [что он скучный], а мне понравился.
      - Говорят, что там вкусно, и это правда.
      - Обещали [тихий номер].
      - Как и обещали все чисто.
      - Вот такой "[шикарный]" номер.

  historical:
    description: How things used to be, against how they are now.
    cues:
      formerly:
        - раньше|прежде|когда-то (... <been>|готовили|кормили|ходили|работал|работала|работало|нравилось|нравился|любили)
      earlier:
        - поначалу|сначала|вначале|сперва
        - в прошлый раз
        - до обновления|ремонта
        - первое время
    not_cues:
      still_so:
        - (как|чем|никогда и?) раньше|прежде
        - (как|чем и?) в прошлый раз
    boundaries:
      present: [теперь, сейчас, потом]
    stop_at: [punctuation, emoji, nexus, present]
    praise: 0.3
    blame: 0.4
    rules:
      formerly: {praise: 0, blame: 0.15, if_praise: -0.9, if_blame: 0.4}
    examples:
      - Раньше [тут отлично готовили].
      - Поначалу [работал хорошо] потом сломался.
      - Как и в прошлый раз вкусно.

  rival:
    description: What is said of another product or place.
    cues:
      rivals:
        - в другом|других|соседнем|соседних|любом|любой (<word>? месте|местах|ресторане|ресторанах|кафе|отеле|отелях|заведении|заведениях|магазине|столовой|забегаловке)
        - у конкурентов
        - предыдущий|прошлый|прежний|предыдущая|прошлая|прежняя (<word>? <been>)
        - (<start>) дома (я? и? то? вкуснее|лучше|готовлю)
      contrasted:
        - в отличие|отличии от
        - по сравнению с|со
    not_cues:
      no_rival:
        - (чем|как и?) в другом|других|соседнем|соседних|любом|любой
        - (чем|как и?) у конкурентов
    boundaries:
      subject: [этот, эта, здесь, тут]
    stop_at: [punctuation, emoji, nexus, subject]
    praise: 0
    blame: 0
    if_praise: -1
    if_blame: 0.7
    rules:
      contrasted: {if_praise: 0, if_blame: 0, praise: 0.2, blame: 0.2, right: 4}
    examples:
      - В соседнем [кафе вкуснее].
      - Вкуснее, чем в других местах.
      - В отличие от [грязного хостела] здесь чисто.
