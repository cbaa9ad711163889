format: 1
code: tr
extends: _loans
name: Turkish
credits:
  - Rules and examples were written for negframe. The lexicon's weights are model-labelled.
include: [aspects.yaml, endings.yaml, operators.yaml, page.yaml, sentiment.yaml, topics.yaml, words.yaml]

text:
  stemmer: turkish
  lower_case: {I: ı, İ: i}
  fold_letters: {ı: i}
  legacy_encodings: [cp1254]
  abbreviations: [dr, prof, doç, av, sn, cad, mah, sok, apt, tel, örn, bkz, yy, ltd]
  after_ordinals: [kat, gün, sınıf, kez, sezon, bölüm, baskı, nesil, el]

cues:
  # The suffixes on a verb: -me, -mi before -yor, -mez, and -eme for inability.
  verbal: [<negative>]
  compound_verbs:
    - (<light_verbs>) <negative>
    - (<manners> <word>) <negative>
    - (<idiom_nouns> <word>) <negative>
  # `sağlam` (sturdy) would hide the ending of these forms of `sağla`.
  fused: [sağlamıyo|sağlamadı|sağlamaz|sağlamamış|sağlamayacak]
  particles: [değil|deil|diil|diyil|deyil|değl|dgl|deği]
  absence: [yok]
  # The predicate is two words long: "iyi bir otel değil", "güzel olduğunu düşünmüyorum".
  long_predicates:
    - (bir|bi <word>) değil|deil|diil|diyil|deyil
    - (gibi|kadar|ürün|yer|şey|dolayı|türden|cinsten) değil|deil|diil|diyil|deyil
    - (eksik/n|kırık/n|kötü|olumsuz parça|yan|taraf|yer|durum) yok
    - (ve|veya <word>) değil|yok
    - (<faults> <faults>) yok
    - (<idiom_nouns> <word>) değil|deil|diil|diyil|deyil|yok
    - (<faults> olduğ|falan|filan|vs|adına|namına) yok
  denied_clauses:
    - (ol|olduğ|et/v|yara/v|çalış|dayan|değ|gör düşün|san|zannet/v|söyle/v|inan) <negative>
    - (gibi|kadar <light_verbs>) <negative>
    - (uzun süre <word>) <negative>
    - (<idiom_nouns> <word> <light_verbs>) <negative>
    - (bir|bi <word> ol|bekle/v|sayıl|de/v|çık) <negative>
    - (<faults> ve|veya? <faults> <light_verbs>) <negative>
  # "Güzel olduğunu, iki kez denemiş biri olarak, söyleyemem."
  after_asides:
    - (olduğ <comma> ... <comma> söyle/v|düşün|san|zannet/v) <negative>
  without: [+siz|+suz]
  # "Sorun yaşamadan", "hiç düşünmeden".
  without_doing:
    - +me|+ma (+den|+dan)
  neither:
    - ne (<word> <word>? <word>? <comma>? ne)
    - (ne <word> <word>? <word>? <comma>?) ne
  # These call for a negative verb, and mark where its phrase starts.
  concord: [hiç, hiçbir, hiçbiri, asla, katiyen]
  # "Sağlam mı? Hayır."
  answers:
    - (mi|mı|mu|mü|miyim|mıyım|muyum|miyiz|mıyız|miydi|mıydı|muydu|müydü|+mi|+mu <question_mark>|<comma>? tabii|tabi|kesinlikle|maalesef|bence|pek? ki?) hayır|değil|asla (<end>)
    - (mi|mı|mu|mü|miydi|mıydı|muydu|müydü|+mi|+mu <question_mark>|<comma> hiç) değil (<end>)
    - (mi|mı|mu|mü|miydi|mıydı|muydu|müydü|+mi|+mu <question_mark>|<comma> hiç|pek? san|sayıl|zannet/v) <negative>
  # "Güzeldi, artık değil." "Eşim sevdi, ben değil."
  ellipses:
    - (<set_against> öyle|pek|hiç|maalesef? öyle?) değil|deil|diil (<end>)
    - (bu sene|yıl|sefer|kez|yaz öyle|pek|hiç?) değil|deil|diil (<end>)
    - (ikinci yarı öyle|pek|hiç?) değil|deil|diil (<end>)
    - (ama|fakat|ancak|meğer|<comma>|<full_stop> hiç? de? öyle) değil|deil|diil (<end>)
    - (ama|fakat|ancak|meğer hiç|maalesef?) değil|deil|diil (<end>)
    - (maalesef|ki <comma>) değil|deil|diil (<end>)
  # "Rahat olmaktan uzak", "konfor diye bir şey yok".
  far_from:
    - (olmaktan çok|oldukça|epey?) uzak/n
    - (diye|denen|namına bir|bi? şey|birşey|bişey) yok

not_cues:
  # Without a tense or a person after it, -me makes a noun and -mi asks or is "my".
  no_tense:
    - >-
      +me|+ma|+mi|+mu|+eme|+ama|+yeme|+yama|+emi|+amı|+yemi|+yamı
      (~+di|+dig|+mis|+yor|+yo|+yr|+m|+yiz|+yin|+yen|+yan|+yecek|+yacak|+yeceg|+yacag|+yecem|+yacam|+cam|+cem|+cak|+cek|+ycam|+ycem|+ycak|+ycek|+yip|+yince|+yinca|+yerek|+yarak|+yebil|+yabil|+yebilirdi|+yabilirdi|+yelim|+yalim|+sin|+se|+sa|+seydi|+saydi|+seymis|+saymis|+meli|+mali|+mek|+mak|+mesi|+masi|+mesini|+masini|+mesine|+masina|+mesinden|+masindan|+meniz|+maniz|+meler|+malar|+den|+dan)
  idioms:
    - hiç (yoktan|değilse)
    - hiç (ol +maz +sa)
    - (hiç) yoktan
    - (sadece|yalnız|yalnızca <word> <word>?) değil
    - değil (mi <question_mark>|<end>)
    - ne (kadar|zaman|yazık|var|de/v|ol|yap|diye|güzel <end>)
    - ne (kadar|zaman|yazık|olursa)
    - (ne ...) ne (kadar|zaman|yazık|olursa)
    - (ister iste/v) +mez
    - (al|gel|aç|gör|gir|ulaş|tak|geç|otur|çık al|gel|aç|gör|gir|ulaş|tak|geç|otur|çık) +mez|+maz
    - (ol +maz +sa ol) +maz
    - (ol) +maz (+sa ol +maz)
    - (şüphe|kuşku|tartış|kablo|şeker|gluten|alkol|kol|pil) +siz|+suz
    - (tartış) +ma (+siz)
  # Two negations that affirm.
  affirming:
    - (beğen|sev|öv|ol|et/v) +me|+ma (<word> el|mümkün değil)
    - (+me|+ma <word> el|mümkün) değil

boundaries:
  nexus: [ama, fakat, ancak, lakin, yalnız, yanlız, rağmen, oysa, halbuki, çünkü, yoksa, ayrıca, yine de]
  asides: ["<comma> ... <comma>"]
  ellipsis_leads:
    - <comma>|<full_stop>|ama|fakat|ancak (ama|fakat|ancak? <set_against> öyle|pek|hiç|maalesef? öyle? değil|deil|diil <end>)
    - <comma>|<full_stop>|ama|fakat|ancak (ama|fakat|ancak? bu sene|yıl|sefer|kez|yaz öyle|pek|hiç? değil|deil|diil <end>)
    - <comma>|ama|fakat|ancak (ama|fakat|ancak? ikinci yarı öyle|pek|hiç? değil|deil|diil <end>)
    - <comma>|<full_stop>|ama|fakat|ancak|meğer (ama|fakat|ancak|meğer? hiç? de? öyle değil|deil|diil <end>)
    - <comma>|ama|fakat|ancak|meğer (ama|fakat|ancak|meğer? hiç|maalesef? değil|deil|diil <end>)
  regrets:
    - <comma> maalesef <comma> (değil|deil|diil <end>)
    - <comma> ne yazık ki <comma> (değil|deil|diil <end>)
  # "Hiç" opens no scope of its own in an answer.
  answer_leads:
    - <question_mark> hiç (değil|san|sayıl|zannet/v)

stop_words: [
  bir, bi, bu, şu, o, ve, veya, ya, ile, de, da, ki, mi, mı, mu, mü, için, ben, sen, biz, siz, onlar, bana, bence, çok, pek, daha,
  en, falan, filan, bile, dahi, ise, şey, birşey, bişey, herhangi, hem, öyle, böyle]

scopes:
  clause:
    description: The predicate before the cue, which in Turkish comes last.
    cues: [verbal, compound_verbs, fused, particles, absence, long_predicates, denied_clauses, after_asides, without,
      without_doing, neither, concord, answers, ellipses, far_from]
    left: 1
    right: 0
    stop_at: [punctuation, emoji, nexus]
    stop_words: skip
    second_cue: restart
    rules:
      compound_verbs: {left: 2}
      long_predicates: {left: 2}
      denied_clauses: {left: 3}
      after_asides: {left: 3, skip: [asides]}
      without_doing: {left: 1}
      neither: {left: 0, right: 2}
      concord: {left: 0, right: 3}
      answers: {left: 5, left_stop_at: [full_stop, exclamation_mark, nexus], skip: [answer_leads]}
      ellipses: {left: 5, pass_over: [ellipsis_leads], skip: [regrets]}
      far_from: {left: 2}
  full-clause:
    description: The whole clause before the cue.
    cues: [verbal, particles, absence, without, neither]
    left: all
    right: 0
    stop_at: [punctuation, emoji, nexus]
    second_cue: restart
    rules:
      without: {left: 1}
      neither: {left: 0, right: all}
    examples:
      - "[Odanın penceresi] yoktu ama temizdi."
  first-term:
    description: The nearest word before the cue that is no stop word.
    cues: [verbal, particles, absence, without]
    left: 1
    right: 0
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    examples:
      - Otel [ucuz] da değil.
  window-4:
    description: Four words before the cue.
    cues: [verbal, particles, absence, without]
    left: 4
    right: 0
    stop_at: [punctuation, nexus]
    second_cue: cancel
    rules:
      without: {left: 1}
    examples:
      - Dün [gelen kırmızı elbiseyi beğen]medim.
  to-punctuation:
    description: Every word back to the last punctuation mark.
    cues: [verbal, particles, absence, without]
    left: all
    right: 0
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    rules:
      without: {left: 1}
    examples:
      - Soğuktu, [sosu] da [beğen]medim.
  decay:
    description: Back to the last punctuation mark, 20% weaker with each word.
    cues: [verbal, particles, absence, without]
    left: all
    right: 0
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    decay: 0.2
    rules:
      without: {left: 1}
    examples:
      - "[Plaj temiz] değildi."

labels: {olumlu: 1, pozitif: 1, iyi: 1, nötr: 0, tarafsız: 0, karışık: 0, olumsuz: -1, negatif: -1, kötü: -1}

columns:
  text: {add: [metin, yorum, yorumlar, görüş, inceleme, mesaj, cümle, içerik, şikayet, geri bildirim]}
  label: {add: [etiket, duygu, sınıf, kutup, puan, yıldız]}
  stars: {add: [yıldız]}
  rating: {add: [puan, değerlendirme]}
  topic: {add: [konu, kategori]}
  term: {add: [terim, kelime, sözcük]}
  other: {add: [numara, kod, tarih, saat, ad, isim, kullanıcı, yazar, müşteri, misafir, telefon, adres, şehir, ülke, dil,
    başlık, konu, özet, kategori, tür, ürün, marka, otel, restoran, mağaza, satıcı, firma, soru, cevap, yanıt, çeviri]}

samples:
  - Oda ne temizdi ne de rahattı.
  - Hiçbir sorun yaşamadım, kargo çok hızlıydı.
  - Beğenmedim.
  - Film fena değil ama sonu hayal kırıklığı.
  - Şüphesiz şehrin en iyi pidesi!

examples:
  # On the verb
  - "[Beğen]medim."
  - "[begen]medik"
  - "[BEĞEN]MEDİM"
  - Kumanda [çalış]mıyor.
  - Kapağı [kapan]mıyo
  - Bu [paraya değ]mez.
  - Bir daha [al]mayacağım.
  - "[Al]mayın."
  - Kimse [ilgilen]memiş.
  - Işığın [yan]maması kötü.
  - Bir türlü [kur]amadım.
  - Gürültüden [uyu]yamıyoruz.
  - "[Bekle]meden oturduk."
  # With the word before it
  - Kimseye [tavsiye et]miyorum.
  - Otelden [memnun kal]madık.
  - Bıçak [iyi kes]miyor.
  - Kalitesiz [beğen]medim
  - "[Fayda] sağlamadı."
  - "[Sağlam olduğunu düşün]müyorum."
  # Değil, yok, -siz
  - Yatak [rahat] değildi.
  - kumasi [guzel] deil
  - "[İyi] bir [otel] değil."
  - Odada [havlu] yoktu.
  - Kutuda [kırık çizik] yok.
  - "[Sorun]suz çalışıyor."
  - "[Hasar]sız geldi."
  - Küçük ama [pahalı] değil.
  # Hiç, ne … ne, answers
  - Hiç [beğen]medim.
  - Hiçbir [sorun yaşa]madım.
  - Ne [ucuz] ne [lezzetli].
  - "[Sağlam] mı? Hayır."
  - "[Rahat] mı? Hiç değil."
  - "[Temizdi], [artık] değil."
  - "[Taze], ne yazık ki, değildi."
  - "[Rahat olmaktan] uzak."
  - Personel [güler yüzlü] değildi.
  - "[Taze olduğunu], açıkçası, [söyle]yemem."
  # Look-alikes
  - Erken çıkmamız gerekti.
  - Beğenmek zor.
  - Gitmesi kolay, kullanması rahat.
  - Paketleme özenliydi.
  - Malzeme tamam, elma hemen geldi.
  - Paramı odama bıraktım.
  - Siz de alabilirsiniz.
  - Beğenmiş, bekliyor, gidiyor.
  - Gelir gelmez denedim.
  - Sadece ucuz değil, sağlam da.
  - Beğenmemek elde değil.
  - Hiç yoktan iyidir.
