# Scopes in which an opinion is not the writer's own, or not about the subject as it is now.
operators:
  hypothetical:
    description: Wishes, demands, conditions and expectations.
    cues:
      wishes: [keşke, gönül isterdi|ister ki]
      hopes: [umarım, umarız, inşallah, inş, dilerim]
      conditions: [+se|+sa|+yse|+ysa, takdirde, (+se|+sa|+yse|+ysa çok? memnun|mutlu) olurum|oluruz]
      unreal_conditions: [+seydi|+saydı|+seymiş|+saymış]
      counterfactuals:
        - +ebilirdi|+abilirdi|+yebilirdi|+yabilirdi
        - olurdu|olurmuş|olabilirdi|yapılabilirdi|olabilirmiş|isterdi|beklerdi|dilerdi
        - (+se|+sa ...) olacaktı (<end>)
        - (+se|+sa daha|çok? iyi|güzel|süper) olur (<end>)
      demands:
        - (ol|davran|et/v|yap|göster|geliştir|iyileştir|düzelt|arttır|ver|çalış) +meli|+malı
        - (ol|davran|et/v|yap|göster|geliştir|iyileştir|düzelt|arttır|ver|çöz) lazım|gerek|şart
        - (ol|davran|et/v|yap|göster|ver|ara/v +ma|+me?) öğren (<end>)
        - (daha <word> <word>? <word>) gerekiyor|gerekir|gerekirdi|gerek|lazım|lazımdı|şart
        - (daha <word> <word>? <word>? <word>) +meli|+malı
        - (daha <word>) ol +sa (<end>)
        - ihtiyacı|ihtiyaçları var
        - (daha iyi|güzel) olur
        - (daha <word> <word>?) olabilir|getirilebilir|yapılabilir|yapılabilirmiş
        - bekle/v|iste/v insan (<end>)
        - (iyi|düzgün|kaliteli|yeni bir <word>) lazım|şart (<end>)
      requests: [bari, lütfen (... daha), lütfen (biraz), (<start>) insan (biraz|bir|azıcık ... ol|yap|ver <end>), biraz (... zor ol <negative>)]
      # What the reader may be after says nothing of what they will get.
      aims:
        - istiyorsanız|arıyorsanız|bekliyorsanız|isteyen|arayan (... başka|uzak|yanlış|değil|<negative>)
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
        - keşke (bütün|tüm|her|herkes)
        - (keşke bütün|tüm|her|herkes ...) +se|+sa|+seydi|+saydı
        - keşke (... bit <negative>)
        - (keşke ... bit <negative>) +se|+seydi
        - (ziyaret et/v) +meli
        - (bile daha iyi|güzel) olur
        - keşke (daha uzun|çok|fazla kal)
        - (keşke daha uzun|çok|fazla kal) +seydi|+saydı
    left: 4
    right: 0
    stop_at: [punctuation, emoji, nexus]
    praise: 0
    blame: 0.2
    rules:
      wishes: {left: 0, right: 6, if_praise: -1, blame: 1}
      hopes: {left: 0, right: 5, praise: 0.1}
      conditions: {left: 2, praise: 0.1}
      requests: {left: 0, right: 6, if_praise: -1, blame: 1}
      aims: {left: 4}
      counterfactuals: {left: 6, if_praise: -1, blame: 0.8}
      unreal_conditions: {left: 3, right: 4, if_praise: -1, blame: 0.8}
      demands: {left: 5, if_praise: -1, blame: 0.5}
      expectations: {left: 4, if_praise: -1, if_blame: 0.4}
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
      - Bari [havlular temiz olsun].
      - Keşke her esnaf dürüst olsa.
      - "[Sessiz bir oda] arıyorsanız burası değil."

  question:
    description: Questions that ask; rhetorical ones and tags state an opinion.
    cues:
      question_particles:
        - mi|mı|mu|mü|misin|musun|midir|mıdır|mudur
        - +mi|+mu (<question_mark>|acaba)
      inquiries:
        - bilen|önerebilecek|önerisi var mı
      question_words:
        - hangi|hangisi|nerede|nereden|nereye|neresi|kaç|kim|acaba (... <question_mark>)
    not_cues:
      rhetorical:
        - (böyle ...) mı|mu
        - (değil) mi
        - (hiç) mi
        - nerede|neresi (o|bunun|güzel|iyi|kaliteli|lüks)
        - (yıldız) kim
        - (kadar ...) mi|mı|mu|mü
        - mi|mı|mu|mü (güzel|tatlı|şirin|lezzetli|kötü|temiz|pis)
        - mi|mı|mu|mü (<question_mark>|<comma>? evet|kesinlikle|tabii|elbette|hem)
    left: 3
    right: 0
    stop_at: [punctuation, emoji, nexus]
    praise: 0
    blame: 0.25
    rules:
      question_words: {left: 4, right: 6}
      inquiries: {left: 6}
    examples:
      - Hangi [oda daha sessiz]?
      - "[Kahvaltı güzel] mi?"
      - "[Temiz bir pansiyon] bilen var mı?"
      - Bu kadar kötü olur mu?
      - Güzel mi? Evet.

  reported:
    description: Claims, adverts and other people's views.
    cues:
      claims: [sözde, güya, sözüm ona, iddiaya göre]
      closing_claims: [(<word>) güya|sözde (<end>)]
      sources:
        - reklam|ilan|yorum|açıklama|satıcı|firma|broşür|site|söylenen|dediğ|söylediğ|anlattığ göre
        - bazıları|kimileri|kimisi|başkaları (... bul|de/v|beğen|sev|öv)
        - herkes|millet|eleştirmenler (... ama|fakat|ancak ben|biz|bence|bana)
      hearsay:
        - diyorlar|diyorlardı|dediler|demişler|demişlerdi|deniyor|söyleniyor|söyleniyordu|denmiş|denilen|diyenler|yazıyordu|yazmışlar|söylemişlerdi
        - iddia et/v|edil
        - (olduğ|olacağ) söyledi|söylemiş|söylüyor|söylen|yazıyor|yazmış|belirtilmiş|duymuş|duydu
        - (<quote>) yazıyor|diyor|yazılı
        - (mi|mı|mu|mü) diyorsun|diyorsunuz|diyorlar
        - diye (sat|yaz|duy|öv|tanıt|reklam)
        - vaat|vaad|lanse et/v|edil
        - vadet/v|vaadet/v
      # A plot is retold, and judges nothing.
      plot_events:
        - (adam|kız|kadın|subay|genç|prens|prenses|birbirine|birbirlerine) aşık ol
        - evleniyor|evlenip|boşanıyor|öldürülüyor|kaçırılıyor|tutuklanıyor|suçlanıyor|suçlanıp|lanetliyor|savaşıyor
        - cinayet araştır|işle/v|soruştur
        - intikam al
        - işkence ediyor
        - hapse atıl|gir|düş
        - idam edil
        - esir düş
        - hafıza yitir|kaybet/v
        - karısını|kocasını|onu aldatıyor
        - miras için
      synopses:
        - konu alıyor|alan|ediniyor|edinen
        - (hikayesini|öyküsünü|hayatını|dramını|mücadelesini) anlatıyor|anlatan
    not_cues:
      agreement: [diyorlar|dediler|demişler (<comma>? gerçekten|haklı|doğru|cidden)]
    left: 3
    right: 0
    stop_at: [punctuation, emoji, nexus]
    praise: 0
    blame: 0.3
    rules:
      claims: {left: 0, right: 4, if_praise: -1, blame: 1}
      sources: {left: 0, right: 5, blame: 0.1}
      closing_claims: {left: 5, if_praise: -1, blame: 1}
      plot_events: {left: 7, right: 4, praise: 0.2, blame: 0.15}
      synopses: {left: 6, praise: 0.2, blame: 0.15}
      hearsay: {left: 5, if_praise: -0.5, blame: 0.15}
    examples:
      - Sözde [çok dayanıklı].
      - "[Harika] diyorlar."
      - İlana göre [odalar çok ferah].
      - "[Çok sağlam olduğunu] iddia ediyorlar."
      - "[Çok sessizmiş] güya."
      - "[Zalim kral] öldürülüyor."
      - "[Acı bir ayrılığı] konu alıyor."
      - Harika demişler, haklılar.

  historical:
    description: How things used to be.
    cues:
      former_times:
        - eskiden|önceden|önceleri|vaktiyle|evvelden
        - bir zamanlar
        - eskisi (<word> <end>)
        - güncelle/v|tadilat|devir ... önce
        - geçen|önceki sene|yıl|yaz|sefer|geliş (... <comma>|<full_stop>|ama|fakat? bu|şimdi|artık)
        - ilk sezon|kitap/n|film|geliş|gidiş|sipariş (... <comma>|<full_stop>|ama|fakat? sonra|bu|ikinci|şimdi)
      beginnings: [başta, başlarda, başlangıçta, ilk zamanlar, "ilk gün|hafta|ay (... <comma>? sonra)", "ilk <word>? sayfa|bölüm (... <comma>|<full_stop>|ama|fakat? sonra)"]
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
      beginnings: {praise: 0.2, blame: 0.2, if_praise: -0.7}
    examples:
      - Eskiden [çok iyiydi] artık kötü.
      - Başta [zorlandım], sonra alıştım.
      - Eskiden beri severim.

  rival:
    description: What is said of another product or place.
    cues:
      others:
        - başka|diğer|rakip (marka|firma|otel|mekan|restoran|mağaza|satıcı ... daha)
        - önceki|eski (telefon|makine|cihaz|otel|model|sürüm|süpürge|kulaklık/n|bilgisayar|ürün|marka|kitap/n|film|saat|işletme ... daha|berbat|kötü|rezalet|iyi|güzel|harika|mükemmel|sev)
        - yan|yandaki|karşıdaki|komşu (taraftaki? otel|lokanta|restoran|kafe|mekan|dükkan|pastane ... daha)
        - aynı fiyat|para (... daha)
        - herhangi bir (<word> buradan|bundan)
    not_cues:
      compared: [başka|diğer|rakip|önceki|eski (<word> göre|kıyasla|nazaran|oranla)]
    right: 6
    stop_at: [punctuation, emoji, nexus, this_one]
    praise: 0
    blame: 0
    if_praise: -1
    if_blame: 0.55
    boundaries:
      this_one: [bu (~kadar), bunun, burası]
    examples:
      - Rakip [firma çok daha iyi].
      - Önceki [süpürgem kötüydü] bu harika.
      - Diğer otellere göre daha temiz.
