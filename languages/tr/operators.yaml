# Scopes in which an opinion is not the writer's own, or not about the subject as it is now.
operators:
  hypothetical:
    description: Wishes, demands, conditions and expectations.
    cues:
      wishes: [keşke]
      hopes: [umarım, umarız, inşallah, inş, dilerim]
      conditions: [+se|+sa|+yse|+ysa, takdirde]
      unreal_conditions: [+seydi|+saydı|+seymiş|+saymış]
      counterfactuals:
        - +ebilirdi|+abilirdi|+yebilirdi|+yabilirdi
        - olurdu|olurmuş|olabilirdi|yapılabilirdi|olabilirmiş|isterdi|beklerdi|dilerdi
      demands:
        - (ol|davran|et/v|yap|göster|geliştir|iyileştir|düzelt|arttır|ver|çalış) +meli|+malı
        - (ol|davran|et/v|yap|göster|geliştir|iyileştir|düzelt|arttır|ver|çöz) lazım|gerek|şart
        - (daha <word> <word>?) olabilir|getirilebilir|yapılabilir|yapılabilirmiş
      expectations:
        - sanmış|sandı|sanıyordu|zannetmiş|zannetti|zannediyordu|ummuş|umuyordu|beklemiş|bekliyordu|düşünmüştü
        - diye (al|düşün|kork|korku|endişe|tereddüt|çekin|sipariş|git/v|gel|seç|tercih)
        - umuduyla|beklentisiyle|hevesiyle|beklerken
    not_cues:
      held_opinions:
        - +se|+sa|+yse|+ysa (de|da|bile)
        - keşke (daha? önce|önceden|erken)
        - (keşke daha? önce|önceden|erken <word>) +seydi|+saydı|+seymiş|+saymış
        - (ara/v|iste/v|düşün|sev) +se|+sa
    left: 4
    right: 0
    stop_at: [punctuation, emoji, nexus]
    praise: 0
    blame: 0.2
    rules:
      wishes: {left: 0, right: 6, if_praise: -1, blame: 1}
      hopes: {left: 0, right: 5, praise: 0.1}
      conditions: {left: 2, praise: 0.1}
      counterfactuals: {left: 3, if_praise: -1, blame: 0.8}
      unreal_conditions: {left: 3, right: 4, if_praise: -1, blame: 0.8}
      demands: {left: 3, if_praise: -1, blame: 0.5}
      expectations: {left: 3, if_praise: -0.9, if_blame: 0.4}
    examples:
      - Keşke [oda temiz olsun].
      - Umarım [sağlam çıkar].
      - "[Bozulur]sa yazarım."
      - "[Daha lezzetli] olabilirdi."
      - "[Daha kibar davran]malılar."
      - "[Sağlam] sanmıştım."
      - Keşke daha önce gelseydik.
      - "[Temiz ol]saydı [severdik]."
      - Küçük olsa da güzel.

  question:
    description: Questions that ask; rhetorical ones and tags state an opinion.
    cues:
      question_particles:
        - mi|mı|mu|mü|misin|musun
        - +mi|+mu (<question_mark>|acaba)
    not_cues:
      rhetorical:
        - (böyle ...) mı|mu
        - (değil) mi
        - (kadar ...) mi|mı|mu|mü
        - mi|mı|mu|mü (güzel|tatlı|şirin|lezzetli|kötü|temiz|pis)
        - mi|mı|mu|mü (<question_mark>|<comma>? evet|kesinlikle|tabii|elbette)
    left: 3
    right: 0
    stop_at: [punctuation, emoji, nexus]
    praise: 0
    blame: 0.4
    examples:
      - "[Kahvaltı güzel] mi?"
      - Bu kadar kötü olur mu?
      - Güzel mi? Evet.

  reported:
    description: Claims, adverts and other people's views.
    cues:
      claims: [sözde, güya, sözüm ona, iddiaya göre]
      hearsay:
        - diyorlar|diyorlardı|dediler|demişler|demişlerdi|deniyor|söyleniyor|söyleniyordu|denmiş|denilen|diyenler|yazıyordu|yazmışlar|söylemişlerdi
        - diye (sat|yaz|duy|öv|tanıt|reklam)
    not_cues:
      agreement: [diyorlar|dediler|demişler (<comma>? gerçekten|haklı|doğru|cidden)]
    left: 3
    right: 0
    stop_at: [punctuation, emoji, nexus]
    praise: 0
    blame: 0.3
    rules:
      claims: {left: 0, right: 4, if_praise: -1, blame: 1}
      hearsay: {if_praise: -0.4}
    examples:
      - Sözde [çok dayanıklı].
      - "[Harika] diyorlar."
      - Harika demişler, haklılar.

  historical:
    description: How things used to be.
    cues:
      former_times: [eskiden, önceden, önceleri, bir zamanlar, eskisi (<word> <end>)]
      beginnings: [başta, başlarda, başlangıçta, ilk zamanlar, ilk gün|hafta|ay (... sonra)]
    not_cues:
      unchanged: [eskiden|önceden (beri|de|da|ol|oyna/v)]
    boundaries:
      present: [artık, şimdi, sonra, sonradan, zamanla]
    right: 5
    stop_at: [punctuation, emoji, nexus, present]
    praise: 0.1
    blame: 0.15
    rules:
      former_times: {if_praise: -0.9}
      beginnings: {praise: 0.3, blame: 0.3}
    examples:
      - Eskiden [çok iyiydi] artık kötü.
      - Başta [zorlandım], sonra alıştım.
      - Eskiden beri severim.

  rival:
    description: What is said of another product or place.
    cues:
      others:
        - başka|diğer|rakip (marka|firma|otel|mekan|restoran|mağaza|satıcı ... daha)
        - önceki|eski (telefon|makine|cihaz|otel|model|sürüm ... daha|berbat|kötü|rezalet|iyi|güzel)
    not_cues:
      compared: [başka|diğer|rakip|önceki|eski (<word> göre|kıyasla|nazaran|oranla)]
    right: 6
    stop_at: [punctuation, emoji, nexus]
    praise: 0
    blame: 0
    if_praise: -1
    if_blame: 0.55
    examples:
      - Rakip [firma çok daha iyi].
      - Diğer otellere göre daha temiz.
