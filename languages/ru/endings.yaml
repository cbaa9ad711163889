# The word classes: /a adjectives and participles, /n nouns, /v verbs. Stress and conjugation cannot
# be read off a lemma, so an ending gives the forms of each pattern that it may follow.
stem_changes:
  first-person: б+лю в+лю м+лю п+лю ф+лю ст>щу т>чу д>жу з>жу с>шу ж+у ш+у ч+у щ+у +ю
  # The vowel that parts two consonants in a short masculine form: вкусен, доволен, спокоен.
  short: льн>лен йн>ен н>ен

suffixes:
  hard: ый ого ому ым ом ая ой ую ое ые ых ыми
  velar: ий ого ому им ом ая ой ую ое ие их ими
  hushing: ий его ему им ем ая ей ую ее ие их ими
  soft: ий его ему им ем яя ей юю ее ие их ими
  plural: ам ами ах
  soft-plural: ям ями ях
  masculine: а у ом е <plural>
  past: л ла ло ли
  reflexive-past: лся лась лось лись
  first: ю ешь ет ем ете ют й йте я
  reflexive-first: юсь ешься ется емся етесь ются йся йтесь ясь
  second: <first-person> ишь ит им ите ят ат
  reflexive-second: <first-person>сь ишься ится имся итесь ятся атся

endings:
  # Full and short forms, the adverb and the comparative. The bare stem takes the suffixes below.
  a:
    ый: <hard> ~ а о ы ее
    ный: н<hard> н н<short> на но ны нее
    (ль|й)ный: н<hard> н н<short> на но ны нее
    нный: нн<hard> нн нно нны ннее н на но ны
    (стра|магази|карто|шабло|моното|бето)нный: нн<hard> нно нен нна нны
    ой: <hard> ~ о ее
    ая: ой ую ые ых ым
    (к|г|х|ш|ж)ой: <velar> ~ о
    (к|г|х)ий: <velar> ~ а о и
    (ск)ий: <velar> и
    (ж|ш|ч|щ)ий: <hushing> е
    (н)ий: <soft> е
    ийся: <hushing>ся
  n:
    "~": <masculine> ы ов
    (к|г|х): <masculine> и ов
    (ж|ш|ч|щ): <masculine> ем и ей
    ок: к<masculine> ки ков ок<masculine> оки оков
    ец: ц<masculine> цем цы цев цов
    й: я ю ем е и ев <soft-plural>
    ь: я ю ем е и ей ью <soft-plural>
    (ст|ч|ш|щ|ж|з)ь: и ью ей <soft-plural> <plural>
    а: ы е у ой ~ <plural>
    (г|х)а: и е у ой ~ <plural>
    (ж|ш|ч|щ)а: и е у ей ой ~ <plural>
    (ц)а: ы е у ей ~ <plural>
    ка: ки ке ку кой ок ек к<plural>
    я: и е ю ей ь <soft-plural>
    (и|е)я: и е ю ей й <soft-plural>
    о: <masculine> ~
    (и|ь)е: я ю ем и й <soft-plural>
    е: <masculine> ем ~
    ы: ов ~ <plural>
    и: ов ей <plural> <soft-plural>
  v:
    (а|я)ть: <first> <past>
    (а|я)ться: <reflexive-first> <reflexive-past> тся
    овать: у<first> ова<past>
    оваться: у<reflexive-first> ова<reflexive-past>
    (д|ст|зн)авать: а<first> ава<past> авайте
    ить: <second> и<past>
    иться: <reflexive-second> и<reflexive-past>
    еть: е<first> <second> е<past>
    еться: е<reflexive-first> <reflexive-second> е<reflexive-past>
    (н)уть: у ешь ет ем ете ут у<past>
    (н)уться: усь ешься ется емся етесь утся у<reflexive-past>
    (крич|торч|ворч|стуч|трещ|пищ|молч|держ|слыш|леж|звуч|дребезж|жужж)ать: у ишь ит им ите ат а<past>
    (жд|ор|вр|жр|рв)ать: у ешь ет ем ете ут а<past>
    =ошибиться: ошибусь ошибетесь ошибешься ошибся ошиблась ошиблись
    ыть: о<first> ы<past>
    ыться: о<reflexive-first> ы<reflexive-past>
    =быть: был была было были буду будешь будет будем будете будут
    =мочь: могу можешь может можем можете могут мог могла могло могли
    =смочь: смогу сможешь сможет сможем сможете смогут смог смогла смогло смогли
    =помочь: поможет помогут помог помогла помогло помогли
    =хотеть: хочу хочешь хочет хотим хотите хотят хотел хотела хотели
    =стать: стану станет станем станут стал стала стало стали
    =дать: дам даст дадим дадут дал дала дало дали
    =взять: возьму возьмем взял взяла взяли
    =брать: беру берет берем берут брал брала брали берите
    =есть: ем едим едят ел ела ели
    =сказать: скажу скажешь скажет скажем сказал сказала сказали
    =назвать: назову назовешь назовем назвал назвала назвали
    =идти: иду идет идем идут шел шла шло шли идите
    (=по|=подо|=за|=на|=у|=обо|=про)йти: йду йдешь йдет йдем йдете йдут шел шла шло шли
    =прийти: придти приду придешь придет придем придете придут прийду прийдем пришел пришла пришло пришли
    (=при|=по|=у|=за)ехать: еду едет едем едут еха<past>
    (=при|=у|=вы|=до)нести: несу несет несут нес несла несли
    (=при|=до|=по)везти: везет везут вез везла везло везли

word_parts:
  prefixes: [не, наи, супер, мега, архи]
  # Superlatives, diminutives and abstract nouns of any listed word: вкуснейший, чистенько, суховат, грубость.
  suffixes: [
    ейш<hushing>, еньк<velar>, енько, оват, оват<hard>, овато, овата, оваты, ость, ости, остью, остей,
    чик, чик<masculine>, чики, чиков]
