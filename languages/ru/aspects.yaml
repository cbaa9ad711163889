# How an opinion finds what it is about. The topics are in topics.yaml.
aspects:
  no_complaint: [ничего особенного, ничего такого, отсутствуют, отсутствует]
  words:
    noun_leads: [этот, эта, эти, мой, моя, мое, мои, наш, наша, наше, наши, их, сам, сама, само, сами, весь, вся, местный/a]
    list_closers: [и, ни, или, а также]
    turns: [но, а, однако, зато, хотя, потому, поэтому, когда, если, несмотря, кроме]
    place_words: [в, во, на, с, со, к, у, из, от, до, для, после, под, при, около, возле]
    linking_verbs: [быть/v, оказаться/v, показаться/v, выглядеть/v, стать/v, тоже, просто, вообще, здесь, тут, там, <dash>]
    same_subject: [он, она, оно, они]
    writers: [я, мы]
    opinion_preps: [за, от, с, на, мне, нам, и, также, еще, всем, всему, этот, это, эту]
    # Words whose object, or whose subject after them, is what they judge.
    judging_words: [
      понравиться/v, нравиться/v, порадовать/v, радовать/v, разочаровать/v, огорчить/v, расстроить/v, удивить/v,
      впечатлить/v, поразить/v, рекомендовать/v, советовать/v, любить/v, обожать/v, отметить, похвалить/v, спасибо,
      благодарность, довольный/a, восторге, проблема/n, минус, плюс, раздражать/v]
    # A long adjective describes the noun after it; a short one or an adverb does not.
    attributes: [-ый, -ий, -ой, -ая, -яя, -ое, -ые, -ие, -ую, -ого, -его, -ых, -их, -ым, -им, -ыми, -ими, -ом, -ей]
    present_verbs: [-ит, -ет, -ят, -ют, -тся]
    whole_verdicts:
      - рекомендую|рекомендуем|советую|советуем (всем|никому? <end>)
      - <bracket>
      - вернусь|вернемся|придем|приду|приедем|пойду|пойдем
    no_nouns: [
      -ть, -ться, -тся, -лся, -лась, -лось, -лись, -али, -или, -ели, -ала, -ила, -ает, -ают, -ый, -ая, -ое, -ые, -ого,
      -ых, -ую, -но, -ски, не, ни, нет, все, всем, всех, всегда, тоже, также, просто, вообще, только, совсем, сразу,
      потом, теперь, сейчас, тогда, туда, сюда, где, кто, чем, чтобы, если, когда, хотя, да, раз, день, вечер, время,
      час/n, минута/n, год/n, человек, люди, друг, друзья, муж, жена, подруга/n, ребенок, дети, целом, общем, итоге,
      один, одна, два, две, три, есть, почти, довольно, вполне, правда, кстати, больше, много, такой/a, который/a]
    impressions: [впечатление/n, отдых/n]
    vague_terms: [качество/n, размер/n]
    likewise: [особенно, как и, "<word> (тоже <end>)"]
    fillings: [с, со, из]
    chilled: [пиво/n, вино/n, водка/n, лимонад/n, квас/n, морс/n, сок/n, коктейль/n, окрошка/n, закуска/n, шампанское]
    hot_drinks: [кофе, чай/n, капучино, латте, глинтвейн/n]
    lasting: [автономность/n, гарантия/n, шнур/n, провод/n]
    amounts: [порция/n, выбор/n, ассортимент/n, меню, скидка/n, память/n]
    waits: [очередь/n, ожидание/n]
    excepts:
      - кроме (~того|этого|как)
      - за исключением
      - (<comma>) в отличие от (~других|многих|остальных|моего|старого|прошлого|предыдущего)
      - чего не скажешь|сказать о|об|про
      - чего нельзя сказать о|об|про
      # With its predicate left out: "а обслуживание нет".
      - (<comma> а|но вот?) <word> (<dash>? увы? нет <end>)
    all_else: [все, остальное]
    pros:
      - (~и) плюсы|достоинства|преимущества (<colon>)
      - (<start>) плюсы|плюс|достоинства|преимущества|понравилось (<colon>|<dash>|<line_break>)
      - из плюсов|достоинств
    cons:
      - (~и) минусы|недостатки (<colon>)
      - (<start>) минусы|минус|недостатки|недостаток (<colon>|<dash>|<line_break>)
      - (<start>) не понравилось (<colon>|<dash>|<line_break>)
      - из минусов|недостатков
      - из минусов|недостатков только|лишь
  determiners: [noun_leads]
  coordinators: [list_closers]
  clause_breaks: [turns]
  exceptions: [excepts]
  wholes: [all_else]
  praise_headings: [pros]
  complaint_headings: [cons]
  not_targets: [no_nouns]
  min_weight: 0.6
  stand_ins: [impressions]
  borrows: {vague_terms: [food]}
  joiners: [fillings]
  min_alone: 2
  hint_reach: 8
  echoes: [likewise]
  head: first
  noun_class: n

  links:
    verdict: {side: none, opinions: [whole_verdicts]}
    # An emoji follows what it judges.
    emoji: {side: left, opinions: [emoji], over: [], pass_over: [emoji]}
    # "уютный зал"
    noun_after: {side: right, opinions: [attributes], over: [], within: 0, lists: false}
    # "понравился десерт", "спасибо за ужин"
    object: {side: right, opinions: [judging_words], over: [noun_leads, opinion_preps]}
    # "кровать удобная"
    subject: {side: left, over: [linking_verbs], stop_at: [sentence_end, comma], not_after: [place_words]}
    # "суп с грибами нам не понравился"
    far_subject: {side: left, within: 6, stop_at: [sentence_end, comma, semicolon, turns], not_after: [place_words], same_topic: true}
    unlisted_noun: {side: right, opinions: [attributes], over: [], within: 0, targets: any, lists: false}
    near_right: {side: right, within: 2, stop_at: [punctuation, turns, list_closers], same_topic: true}
    # "батут отличный"
    unlisted_subject: {side: left, opinions: [attributes], over: [linking_verbs], within: 1, targets: any, not_after: [place_words]}
    # "вентилятор шумит"
    unlisted_doer: {side: left, opinions: [present_verbs], over: [], within: 0, targets: any, not_after: [place_words]}
    # "в номере чисто"
    place: {side: left, within: 2, same_topic: true}
    # "зал светлый, просторный"
    further_predicate: {side: left, within: 4, stop_at: [sentence_end, writers], targets: judged, lists: false, same_topic: true}
    any_left: {side: left, within: 6, stop_at: [sentence_end, writers], not_after: [place_words], lists: false, same_topic: true}
    # "Взяли утку. Она была сухая."
    last_subject: {side: left, needs: [same_subject], within: 6, stop_at: [writers], not_after: [place_words], lists: false}
    # "Обслуживание? Ужасное."
    asked_about: {side: left, opinions: [word], needs: [question_mark], over: [], stop_at: [], within: 0, lists: false}

  senses:
    cold: {words: [холодный/a, ледяной/a], weights: {hot_drinks: -1.5, chilled: 1, food: -1.5, room: -1.5, service: -1.5}}
    warm: {words: [теплый/a], weights: {chilled: -1.5, hot_drinks: -1, room: 1, ambience: 1.5, service: 1.5}}
    long: {words: [долгий/a, длинный/a], weights: {lasting: 1.5, battery: 1.5, service: -1.5, delivery: -1.5}}
    high: {words: [высокий/a], weights: {price: -1.5, quality: 1.5, performance: 1.5, picture: 1.5, service: 1.5}}
    low: {words: [низкий/a], weights: {price: 1.5, quality: -1.5, performance: -1.5, picture: -1.2, service: -1.5}}
    big: {words: [большой/a, огромный/a], weights: {waits: -1.5, amounts: 1.5, price: -1.2, room: 1.5, food: 1, picture: 1, facilities: 1, ambience: 1}}
    small: {words: [маленький/a, крошечный/a], weights: {waits: 1, amounts: -1.5, room: -1.2, food: -1.2, picture: -1, facilities: -1, size: -1, price: 1}}
    okay:
      words: [средний/a, обычный/a, стандартный/a, на любителя, сносный/a, терпимый/a]
      neutral_for: [overall, food, drinks, service, ambience, room, price]
    dry: {words: [сухой/a], weights: {drinks: 0, food: -1.5}}
    quiet: {words: [тихий/a], weights: {sound: -1.2, room: 1.5, ambience: 1.2}}
    loud: {words: [громкий/a], weights: {sound: 1.2, ambience: -1.3}}

  examples:
    - Кроме завтрака, всё понравилось. => food- завтрака, overall+
    - Десерты отличные, особенно торт. => food+ Десерты, food+ торт
    - Кухня обычная. => food= Кухня
    - Рыба свежая и качество отличное. => food+ Рыба, food+ качество
    - Еда вкусная, но обслуживание медленное. => food+ Еда, service- обслуживание
    - Вежливый персонал и грязный номер. => service+ персонал, cleanliness- номер
    - Понравились бассейн и сауна. => facilities+ бассейн, facilities+ сауна
    - Рыба и десерт были великолепны. => food+ Рыба, food+ десерт
    - Не понравился соус. => food- соус
    - Невкусный борщ. => food- борщ
    - Взяли утку. Она была ужасная. => food- утку
    - Отличное обслуживание, ужасное расположение. => service+ обслуживание, location- расположение
    - Суп с грибами оказался пересолен. => food- Суп с грибами
    - Очень дорого. => price-
    - Всем рекомендую! => overall+
    - Суп холодный, пиво ледяное. => food- Суп, drinks+ пиво
    - Кофе был холодный. => drinks- Кофе
    - Низкая цена и низкое качество. => price+ цена, quality- качество
    - Очередь огромная, но порции огромные. => service- Очередь, food+ порции
    - Громкая музыка. => ambience- музыка
    - Батарея слабая. => battery- Батарея
    - Экран отличный, а звук тихий. => picture+ Экран, sound- звук
    - В номере чисто. => cleanliness+ номере
    - Батут ужасный. => - Батут
    - Быстрая доставка, мятая коробка. => delivery+ доставка, packaging- коробка
    - Приложение постоянно вылетает. => app- Приложение
    - Довольна производительностью. => performance+ производительностью
    - Приятный цвет и идеальный размер. => design+ цвет, size+ размер
    - Вентилятор шумит. => - Вентилятор
    - Звук чистый. => sound+ Звук
    - Спасибо официанту. => service+ официанту
    - Парковка хорошая? =>
    - Заказали два чая. =>
    - Обслуживание? Ужасное. => service- Обслуживание
    - Расположение 👍 завтрак 👎 => location+ Расположение, food- завтрак
    - "Достоинства: расположение, персонал. Недостатки: бассейн и парковка. => location+ расположение, service+ персонал, facilities- бассейн, facilities- парковка"
    - Из минусов только парковка. => facilities- парковка
    - Вино отличное, а вот десерт нет. => drinks+ Вино, food- десерт
    - Всё понравилось, кроме завтрака. => food- завтрака
    - Еда отличная, чего не скажешь об обслуживании. => food+ Еда, service- обслуживании
