# What people give opinions on. Of two topics that list a word, the later has it.
topics:
  overall:
    name: Overall
    general: true
    terms: [
      place/n, restaurant/n, spot/n, joint/n, eatery/n, bistro/n, brasserie/n, diner/n, cafe/n, pub/n,
      pizzeria/n, steakhouse/n, establishment/n, venue/n, hotel/n, motel/n, hostel/n, inn/n, resort/n,
      guesthouse/n, b&b, property/n, apartment/n, accommodation/n, shop/n, store/n, product/n, item/n,
      (~our) chair, satellite (<end>|<copula>), pavilion, inspiron, vostro, vaio, aspire, mbp, mac mini, (this|these) chairs|table|seat, (car|bike|booster|toilet) seat/n,
      purchase/n, experience/n, (<start>|just|absolutely|literally|almost|much) everything (<end>),
      (<noun_lead>|<praise>|<blame>|pleasant|enjoyable|disappointing) stay|stays|visit|visits,
      (this|that|<praise>|<blame>) company, trattoria/n, tavern/n, cafeteria/n, canteen/n, bakery/n, deli/n,
      taqueria/n, grill house, gastropub/n, coffee shop/n, lodge/n, villa/n, cottage/n, campsite/n, airbnb/n,
      condo/n, chalet/n, laptop/n, lap top/n, notebook/n, netbook/n, ultrabook/n, chromebook/n, macbook/n,
      macbook pro|air, mac/n, pc/n, computer/n, machine/n, device/n, unit/n, gadget/n, tablet/n,
      (this|the|<praise>|<blame>) phone, smartphone/n, investment/n, mac book/n, mac book pro|air, imac/n,
      desktop/n, restaraunt/n, resturant/n, restuarant/n,
      pizza|sushi|burger|taco|sandwich|noodle|breakfast|brunch|lunch|dinner|seafood|bbq|coffee|wine|steak|dessert place|places|joint|joints|spot|spots|restaurant|restaurants|shop,
      neighborhood|neighbourhood place|joint|spot|restaurant|gem, dell, toshiba, lenovo, asus, acer, hp,
      samsung, sony, thinkpad/n, iphone/n, ipad/n, kindle/n,
      (from|with|by|love|hate|to|thanks|<start>) apple (<end>|<copula>|has|for|and|products),
      boutique|budget|business|city|airport|luxury|family|chain hotel/n, guest house/n, bed and|& breakfast,
      aparthotel/n, riad/n, pension/n, hilton, marriott, sheraton, hyatt, westin, radisson, novotel, ibis,
      holiday inn, best western, (<praise>|<blame>|pleasant|enjoyable|relaxing|memorable) vacation|holiday|getaway
    ]
    implied_by: [
      recommend/v, gem, must-visit, come/v|go/v back, be back, (will|would|won't|never|definitely) return,
      convenient|stylish (hotel|motel|hostel)
    ]
  quality:
    name: Quality
    general: true
    terms: [
      quality/n, build/n, build quality, construction/n, material/n, fabric/n, plastic/n, metal/n, leather/n,
      stitching/n, seam/n, zipper/n, zip/n, hinge/n, strap/n, lid/n, workmanship/n, craftsmanship/n,
      durability/n, reliability/n, hardware/n, casing/n, chassis/n, motherboard/n,
      (the|<praise>|<blame>|matte|glossy) finish, (the|its|a) handle, handles,
      (the|plastic|metal|spare|replacement) parts, component/n, body, unibody, shell, cover/n,
      (the|a|its|this|aluminum|plastic) case, stitches, buckle/n, clasp/n, sole/n, lace/n, sleeve/n, wheel/n,
      blade/n, screw/n, glue, coating/n, paint, wood, steel, aluminum, aluminium, cotton, padding, lining,
      velcro, magnet/n, hose/n, nozzle/n, connector/n, latch/n, edges, mother board/n, logic board/n,
      craftmanship, dependability, plastic piece/n, quality control, aluminum body|casing|case,
      outer shell|casing, palm rest/n, rubber feet, keycap/n, mount/n, bracket/n, tripod/n, clip/n, spout/n,
      valve/n, gasket/n, tube/n, pole/n, frame/n, cushion/n, foam, stuffing, thread/n, hem/n, collar/n,
      pocket/n, waistband/n, elastic, insole/n, heel/n, bristle/n, lens cap/n, (the|a|its) stand
    ]
    implied_by: [
      sturdy, flimsy, durable, shoddy, defective, faulty, broke, broken, ripped, tore, torn, cracked, snapped,
      leaks, leaked, leaking, well made, well built, poorly|cheaply made, fall|falls|fell|falling apart,
      reliable, unreliable, solid, robust, rugged, fragile, brittle, cheaply, plasticky, wobbly, rusted,
      rusty, frayed, peeled, peeling, shattered, dented, scratched, bent, wore|worn|wears out, stop/v working,
      came|come|comes apart|off|loose, high|low|poor quality
    ]
    named_by: [
      feel/v|look/v cheap, cheap plastic|material|materials|fabric|quality|feel
    ]
  design:
    name: Design
    general: true
    terms: [
      design/n, looks, style/n, styling/n, color/n, colour/n, shape/n, appearance/n, pattern/n, aesthetics,
      (the|its|a|<praise>|<blame>|sleek) look, exterior/n, form factor/n, layout/n, color scheme/n
    ]
    implied_by: [
      sleek, stylish, ugly, attractive, eye catching, good looking, designed,
      (well|badly|poorly|beautifully|nicely) designed
    ]
    named_by: [
      clean (lines|design|look|interface|layout), (interface|design|layout|ui <copula>) clean
    ]
  size:
    name: Size and fit
    general: true
    terms: [
      size/n, sizing/n, length/n, width/n, dimensions, portability/n,
      (the|a|<praise>|<blame>|snug|tight|loose) fit, thickness, height, bulk, footprint/n, capacity,
      (~light) weight
    ]
    implied_by: [
      fits, lightweight, bulky, portable, compact, tight, baggy, snug, light weight, heavy,
      run/v small|big|large, true to size, oversized, undersized, light, easy to carry,
      too small|big|large|tight|short|long|wide|narrow
    ]
  usability:
    name: Ease of use
    terms: [
      ease of use, usability/n, setup/n, installation/n, assembly/n, instructions, manual/n, controls,
      button/n, keyboard/n, key/n, touchpad/n, trackpad/n, track pad/n, touch pad/n, mouse/n, remote/n,
      navigation/n, typing/n,
      (easy|easier|simple|hard|harder|difficult|impossible|awkward|intuitive|fun|joy|pleasure|pain|breeze|friendly|convenient to) use,
      (the|easy|initial|to|simple) set up, key board/n, keypad/n,
      mousepad/n, mouse pad/n, trackball/n, mouse button/n, pointer/n, cursor/n, scrolling, gesture/n,
      multi touch, shortcut/n, layout of the keys, space bar, spacebar/n, backlight/n, backlighting, knob/n,
      dial/n, switches, directions, documentation, user guide/n, tutorial/n, learning curve, operation,
      "left|right mouse? button|key|buttons", start menu/n, scroll wheel/n, backlit keyboard/n,
      number|numeric pad|keypad, numpad/n, arrow|function|shift|delete|enter|tab key/n, power|volume button/n,
      hot key/n, hotkey/n, key travel, touch pad button/n, clicker/n, stylus/n, touch controls, ergonomics,
      interface design, user experience, accessibility, (the|a|its|on|off) switch,
      key binding/n, mute button, sensitivity, (to) navigate, touch control/n, left|right clicker, trackpoint, scroll bar/n,
      (and|for|<praise>) navigating, multi touch gesture/n|trackpad|pad, tracking pad|area, (the|a) 10 key, ten key,
      backlit keys
    ]
    implied_by: [
      intuitive, user friendly, confusing, complicated, clunky, fiddly,
      easy|hard|difficult|simple|impossible to use|install|assemble|navigate|operate|set|learn|understand|follow,
      straightforward, unintuitive, cumbersome, ergonomic, convenient
    ]
  performance:
    name: Performance
    terms: [
      performance/n, speed/n, power/n, processor/n, cpu/n, ram, memory/n, storage/n, hard drive/n, ssd/n,
      graphics, graphics card/n, motor/n, cooling/n, boot time/n, boot up, start up, startup/n, specs, gaming,
      suction/n, connection/n, connectivity/n, bluetooth/n, signal/n, reception quality, port/n, usb port/n,
      functionality/n, (the|cooling|its) fan, fans,
      (the|a|dvd|cd|disc|disk|optical|flash|external|internal|ray|rom) drive|drives, hard disk/n, hard disc/n,
      harddrive/n, hdd/n, gpu/n, video card/n, sound card/n, wireless card/n, network card/n, card reader/n,
      card slot/n, sd card/n, chip, chipset/n, core/n, dual|quad core, processing, processing power|speed,
      specification/n, configuration/n, bootup/n, boot, booting, start up time/n, startup time/n,
      load|loading time/n, response time/n, multitasking, disk|storage|drive space, usb/n, hdmi, ethernet,
      firewire, thunderbolt, vga, jack/n, slot/n, wireless, internet connection/n, network/n, networking,
      router/n, modem/n, gps, sensor/n, engine/n, pump/n, ventilation, vent/n, heat sink/n, bios, functions,
      capability/n, (<start>|it|<gadget>|everything|and|that) runs|performs|works|operates|boots,
      fingerprint reader|scanner|sensor, memory stick/n, stability, responsiveness, right|left click,
      fan noise, power (<end>|<copula>|and|to|for), boot up time/n, boot speed, clock speed, processor speed,
      graphic card/n, graphics processor|chip|performance, video memory, gigs|gb of ram|memory|storage,
      hard drive space|capacity, storage capacity, solid state drive/n, dvd|cd|bluray player|burner|writer,
      blu ray, superdrive/n, expansion slot/n, sd slot|reader, sim, i3, i5, i7, nvidia, radeon,
      temperature control, airflow, air flow, sleep mode, hibernation, wifi card|connection|signal|range,
      wireless connection|signal|range|adapter, lan, headphone jack/n, hdmi port/n, dock/n, docking station/n,
      peripheral/n, compatibility, frame rate/n, rendering, computing, transfer speed/n, download speed/n,
      (the|much|of|excessive) heat,
      videocard/n, boots up, shut down time, load time/n, peformance|performace|preformance, harddisk/n, hardrive/n, intel, amd, pentium,
      <number> gb|gig|tb of? ram|memory|hard drive, usb device/n|output, wireless internet|network, syncing, wake up time, disc slot,
      longevity, (the|its|cpu) temp|temps, start up speed, video editing, file transfer/n, processor power,
      (it|<gadget>|and) starts|loads|wakes|ran|worked|performed, gigabit ethernet, dvd|cd slot, mini displayport
    ]
    implied_by: [
      powerful, laggy, lags, sluggish, overheats, overheating, snappy, zippy, responsive, underpowered, lag/v,
      overheat/v, run/v hot|smoothly, slow/v to a crawl, keep/v disconnecting|dropping,
      slow|fast|speedy|noisy (<gadget>),
      "(<gadget>) <copula>|runs|ran|gets|got|feels <degree>|a? bit|little? slow|slower|slowly|fast|faster|quick|speedy|noisy|loud|quiet"
    ]
  battery:
    name: Battery
    terms: [
      battery/n, battery life, charger/n, charging/n, power supply/n, power cord/n, power adapter/n,
      adapter/n, charging cable/n, charging port/n, cord/n, cable/n, battery time|power|backup|charge|pack,
      (a|the|full|its|single) charge, charging time/n, ac adapter/n, adaptor/n, plug/n, power cable/n,
      power brick/n, runtime, standby, charge time/n
    ]
    implied_by: [
      drains, drained
    ]
  picture:
    name: Screen and camera
    terms: [
      screen/n, display/n, monitor/n, touchscreen/n, touch screen/n, resolution/n, picture/n, picture quality,
      image/n, brightness/n, camera/n, webcam/n, lens/n, video quality, lcd/n, led screen|display,
      retina display/n, screen size|resolution|quality, display quality, contrast, pixel/n, viewing angle/n,
      glare, photo/n, photo|image|camera quality, video/n, web cam/n, autofocus, bezel/n,
      <number> inch|in screen|display|monitor, screen brightness, glossy|matte|wide screen|display,
      widescreen/n, screen glare, backlit display|screen, visuals, color accuracy, sharpness, hd, projector/n,
      viewfinder/n, night vision,
      panel, clarity, screen graphics, zooming, led backlit display|screen, aspect ratio, color/n (<copula>? vivid|washed),
      built in camera|webcam, screen|display real estate
    ]
    implied_by: [
      blurry, pixelated, grainy
    ]
  sound:
    name: Sound
    terms: [
      sound, sound quality, audio/n, speaker/n, bass, volume/n, microphone/n, mic/n, headphone/n, earbud/n,
      noise cancellation|cancelling, sound system/n, audio quality, treble, earphone/n, headset/n,
      head phone/n, subwoofer/n, call quality, noise canceling, ringtone/n, left|right speaker|earbud|channel,
      built in speaker/n, speaker quality, sound effects, volume control/n, equalizer/n, mids, highs, lows
    ]
    implied_by: [
      tinny, muffled
    ]
  app:
    name: App and software
    terms: [
      app/n, application/n, software/n, program/n, operating system/n, os, ios, android, interface/n, ui,
      feature/n, update/n, version/n, firmware/n, driver, drivers, website/n, site/n, login/n, account/n,
      password/n, notification/n, advert/n, bug/n, glitch/n, sync/n, browser/n, game/n, ads,
      (the|an|every) ad, (~the|our|large|big|huge|small|no|glazed|open|opening|soundproof|tall) windows (~were|are|don't|didn't|wouldn't|that),
      windows <number>|vista|xp|update|updates|media, vista, xp, osx, os x, mac os, macos, linux, ubuntu,
      (snow) leopard, operation system/n, (the|this|its) system, microsoft office|word|works, ms office|word,
      office suite/n, excel, powerpoint, outlook, photoshop, itunes, iphoto, imovie, ilife, iwork, garageband,
      garage band, safari, firefox, chrome, internet explorer, skype, antivirus, anti virus, virus protection,
      firewall/n, bloatware, utility/n, tools, settings, widget/n, plugin/n, toolbar/n, dashboard/n,
      search function|bar, user interface/n, home screen/n, dark mode, backup/n, download/n, web browsing,
      browsing, streaming, editing, programming, security, win <number>, gui, pop up/n, popup/n, movie maker,
      media player|center, preinstalled software, trial software|version, (microsoft|ms|open) office,
      (microsoft|ms|use|using|and) word, word processor|processing, spreadsheet/n, email, e mail, calendar/n,
      app store, time machine, boot camp, bootcamp, parallels, spotlight, finder, photo booth, ichat,
      facetime, siri, alexa, norton, mcafee, adobe, autocad, java,
      recovery disk|disc|disks|discs|partition|cd, system restore, software update/n, patch/n, file system/n,
      desktop icons, icon/n, font/n, voice|face|facial recognition, parental controls, autocorrect,
      checkout process, payment/n, map, maps, filter/n,
      software package/n|suite/n|bundle/n, photobooth, iweb, icloud, imessage, quicktime, mountain lion, mavericks,
      yosemite, (os|osx|x) lion, virus program/n|software|scan, security software, built in apps|applications|software
    ]
    implied_by: [
      buggy, glitchy, crash/v, freezes
    ]
  delivery:
    name: Delivery
    terms: [
      delivery/n, delivery time/n, shipping/n, shipment/n, postage/n, courier/n,
      delivery driver|guy|man|person, rider/n, tracking/n, dispatch/n,
      delivery service|date|window|fee|charge|speed, shipping time|cost|speed, carrier/n, postman/n,
      mailman/n, (the|our|my|delivery) driver, drop off, turnaround, speed of delivery
    ]
    implied_by: [
      delivered, shipped
    ]
    named_by: [
      arrive/v late|early|quickly|fast|promptly, arrive/v|came|delivered on time,
      never arrived|came|delivered, day/n|week/n late|early,
      arrive/v|came|shipped|delivered quickly|early|late|promptly
    ]
  packaging:
    name: Packaging
    terms: [
      packaging/n, package/n, packing/n, parcel/n, wrapping/n, container/n, seal/n,
      (the|a|damaged|crushed|original|gift|outer) box, boxes, envelope/n, wrapper/n, carton/n, bubble wrap
    ]
    implied_by: [
      packaged, wrapped
    ]
  facilities:
    name: Facilities
    terms: [
      facility/n, amenity/n, wifi, internet/n, pool/n, swimming pool/n, gym/n, fitness center|centre|room,
      spa/n, sauna/n, jacuzzi/n, hot tub/n, parking/n, parking lot/n, car park/n, garage/n, valet/n,
      elevator/n, lift/n, stairs, lobby/n, lounge/n, corridor/n, hallway/n, shuttle/n, laundry/n,
      playground/n, kids club, grounds, building/n, business center|centre, meeting room/n, restroom/n,
      locker/n, entertainment/n, wi fi, internet access|service, pool area/n, hot spring/n, steam room/n,
      water park/n, water slide/n, sun bed/n, sunbed/n, sun lounger/n, lounger/n, beach chair/n,
      tennis court/n, golf course/n, casino/n, gift shop/n, game room/n, play area/n, common area/n,
      common room/n, conference room/n, breakfast room|area, shuttle bus|service, airport shuttle|transfer,
      valet parking, parking garage|space|spaces|fee, escalator/n, staircase/n, entrance/n, ice machine/n,
      vending machine/n, washing machine/n, laundry room|service|facilities, luggage storage, massage/n,
      activities, club lounge/n, executive lounge/n,
      rooftop pool, indoor|outdoor pool, fitness facilities, public area/n, guest lounge, bike rental, airport pickup, treadmill/n,
      hotel|lobby|pool|poolside|beach|rooftop|roof|swim bar/n, hotel|hotel's|onsite restaurant/n,
      on site restaurant/n, restaurant/n|bar/n (downstairs), restaurant/n|bar/n (in|at the hotel|resort|lobby),
      roof|rooftop|sun terrace|deck|garden, roof top, gardens, hotel garden|courtyard, poolside, atrium/n, foyer/n,
      halls, public rooms|spaces, reception|lobby|sitting area, health club/n, exercise|workout room/n,
      wheelchair|disabled access, valet service, free shuttle/n, hot tubs, whirlpool/n, cabana/n, palapa/n,
      kids|children's pool|club|area, water sports, evening shows|entertainment, nightly shows|entertainment
    ]
  room:
    name: Room
    terms: [
      room/n, bedroom/n, suite/n, cabin/n, studio/n, dorm/n, bed/n, mattress/n, pillow/n, sheets, linen/n,
      bedding/n, duvet/n, blanket/n, towel/n, bathroom/n, shower/n, bath/n, bathtub/n, tub/n, toilet/n,
      sink/n, toiletries, hot water, water pressure, air conditioning, air conditioner/n, aircon, ac, a / c,
      heating/n, heater/n, tv/n, television/n, fridge/n, refrigerator/n, minibar/n, microwave/n, kettle/n,
      coffee maker|machine, kitchenette/n, hairdryer/n, hair dryer/n, wardrobe/n, closet/n, balcony/n,
      window, (the|our|large|big|huge|small|no|glazed|open|opening|soundproof|tall) windows (~<number>|os|system|operating|vista|xp),
      windows (were|are|don't|didn't|wouldn't|that|overlooking|facing), curtain/n, carpet/n, furniture/n, furnishings, sofa/n, walls, soundproofing/n, hotel room/n,
      guest room/n, guestroom/n, room size, king|queen|double|twin|single|sofa|bunk bed/n, bunk/n, crib/n,
      cot/n, comforter/n, quilt/n, bedspread/n, headboard/n, bed linen/n, bed sheet/n, bathrobe/n, robe/n,
      slippers, shampoo/n, soap/n, toilet paper, shower head/n, showerhead/n, shower curtain/n, faucet/n, tap,
      taps, drain, plumbing, mirror/n, desk, lamp/n, outlet/n, socket/n, (the|a|room) safe, iron,
      ironing board/n, couch/n, armchair/n, drawer/n, blinds, drapes, wallpaper, ceiling/n, floor, floors,
      flooring, door lock/n, key card/n, keycard/n, thermostat/n, radiator/n, air con,
      air conditioning unit/n, ac unit/n, mini bar/n, mini fridge/n, tv channel/n, channels, living room|area,
      washroom/n, en suite, ensuite/n, insulation, (<praise>|<blame>|night's|of) sleep, accommodations,
      (the|our|room|bathroom|shower|balcony) door|doors,
      sea|ocean|city|river|lake|mountain|harbor|harbour|garden|park|canal|bay|pool|partial view/n,
      view/n (from the|our|my room|balcony|window|windows|suite|bed|bedroom|terrace),
      (room/n|suite|balcony had|has|have|with a|an? <word>?) view/n, room decor|furnishings|amenities,
      decor|lighting (in|of the|our|my room/n|bedroom/n|bathroom/n|suite), (shower had|has|with <word>) pressure,
      shower pressure, closet|wardrobe|drawer|counter|hanging space, size of the|our|my room/n|bed/n|bathroom,
      (the|flat) screen tv/n, flat screen tv/n|television/n, flatscreen/n, plasma tv/n, pillow top mattress/n,
      bath products|amenities, bathroom amenities|products, coffee|tea making facilities, coffeemaker/n, fixtures,
      fittings, grout, tiles, vanity, dresser/n, nightstand/n, hangers, carpeting, bidet/n, rain shower/n,
      towel rack/n|rail/n|warmer/n, blackout curtains|blinds, double glazing, earplugs, ear plugs,
      superior|deluxe|standard|executive|premium|junior|classic king|queen|double|twin? room/n|suite/n,
      street|traffic|road noise, noise from the? street|road|traffic|hallway|corridor|elevator|lift|neighbors|neighbours|next
    ]
    implied_by: [
      roomy, slept, sleep/v well, sleep/v really|very|so well, slept like,
      hear/v ... all night, hear/v the|every|our traffic|neighbors|neighbours|everything|word|trains|people,
      keep/v me|us awake|up, wake/v me|us up, woken, sleepless, soundproofed, insulated, hear/v a thing|sound|peep,
      "quiet|noisy|loud|peaceful (at|during|all the? night)"
    ]
  location:
    name: Location
    terms: [
      location/n, neighborhood/n, neighbourhood/n, surroundings, position/n, beach/n, view/n, scenery/n,
      district/n, access/n, transport/n, public transport, transportation/n, locale/n, vicinity, proximity,
      skyline/n, waterfront/n, landscape/n,
      transport link/n,
      (the|this|a|an|<praise>|<blame>|safe|unsafe|sketchy|residential|surrounding|local) area,
      (the|a|<praise>|<blame>|busy|residential|side) street (<copula>|<end>),
      (<praise>|convenient|handy|central) base, (a|the|very|<praise>|<blame>|busy|main) road (<copula>|<end>),
      (<praise>|<blame>|safe|convenient) part of town, metro|subway|tube|tram|bus|train station/n|stop/n,
      cable car/n, ferry/n
    ]
    named_by: [
      located, situated, central, centrally, walking distance, walkable, secluded, convenient to,
      in the heart of, steps from, short walk, easy walk, minute/n walk, off the beaten, middle of nowhere,
      hard to find, easy to find, "close|near|next|convenient|handy to|for the|a|all|many|most? ... <sight>",
      close to everything|all, "near the? <sight>",
      "minute/n|min|mins|blocks|block|steps|meters|metres|yards walk|away? from|to",
      "far from the? <sight>|everything|anything", easy access to,
      right on|by|in|across|opposite the ... <sight>,
      "in the center|centre|middle of the? city|town|everything|action|downtown", convenient for,
      perfectly|ideally|well placed, walk to everything|everywhere|all|most, stroll to|from the <sight>,
      on the|your|our doorstep, stone's throw, within easy? reach
    ]
  ambience:
    name: Atmosphere
    terms: [
      atmosphere/n, atmoshere|atmoshpere|atmosphear, ambience/n, ambiance/n, vibe/n, decor/n, decoration/n, interior/n, environment/n, (~of|storage|enough|more|much|extra) space/n,
      dining room/n, dining area/n, seating/n, seating area/n, seats, chairs, (our) seat|chair, (~this) table/n, booth/n, bar/n,
      patio/n, terrace/n, garden/n, courtyard/n, rooftop/n, deck/n, music/n, band/n, dj/n, jazz/n, lighting/n,
      candle/n, artwork/n, crowd/n, clientele/n, scene/n, mood/n, noise/n, noise level/n, acoustics,
      (the|a|<praise>|<blame>|cozy|homey|modern) feel (~of), decorations, outdoor|outside|indoor seating,
      back garden|room|patio, dining space/n, bar area|scene, sidewalk/n, fireplace/n, chandelier/n, mural/n,
      paintings, lights, live music|band|jazz, jukebox/n, karaoke, playlist/n, singer/n, pianist/n, stool/n,
      banquette/n, tablecloth/n, architecture, energy, charm, setting/n, (live|the) entertainment,
      (the|dining|garden|seating|outdoor|bar|lounge|patio) dining|garden|seating|outdoor|bar|lounge|patio area,
      milieu, main dining room, outside|outdoor|corner|window table/n,
      fire place/n, fit out
    ]
    implied_by: [
      cozy, cosy, romantic, noisy, loud, quiet, crowded, cramped, intimate, quaint, trendy, hip, lively,
      relaxing, relaxed, peaceful, laid back, decorated, stuffy, dated, rundown, run down, spacious, homey,
      inviting, swanky, posh, upscale, unpretentious, pretentious, rustic, homely, airy, serene, tranquil,
      calm, festive, deafening, dingy, drab, gloomy, shabby, claustrophobic, sterile, dreary, low key, chill,
      atmospheric, <mood> (<venue>), <mood> (<word> <venue>),
      (<venue> <copula>|looks|looked|feels|felt ...) <mood>
    ]
  service:
    name: Service
    terms: [
      service/n, staff, waitstaff/n, wait staff, waiter/n, waitress/n, server/n, host/n, hostess/n, bartender/n,
      barman/n, barista/n, sommelier/n, maitre d, busboy/n, manager/n, management/n, owner/n, employee/n,
      worker/n, personnel/n, team/n, crew/n, receptionist/n, reception/n, front desk/n, concierge/n,
      housekeeper/n, porter/n, doorman/n, cashier/n, salesman/n, seller/n, vendor/n, agent/n,
      representative/n, rep/n, technician/n, customer service|support|care, support/n, tech|technical support,
      warranty/n, refund/n, communication/n, hospitality/n, attitude/n, attention/n, reservation/n, booking/n,
      check in, checkin, checkout, room service, wait|waiting time, queue/n, wait time/n,
      (the|a|long|short|no|minute|hour|little|any|min) wait, waits, (the|at|late|express|and) check out,
      waitperson/n, wait person/n, bus boy/n, busser/n, hostesses, barmaid/n, bar staff, front of house,
      proprietor/n, landlord/n, landlady/n, clerk/n, attendant/n, bellman/n, bellboy/n, bellhop/n, maid/n,
      cleaners, lifeguard/n, security guard/n, guide, desk staff|clerk|agent, reception staff|desk,
      front desk staff|clerk|agent, staff member/n, supervisor/n, assistant/n, associate/n, advisor/n,
      operator/n, mechanic/n, salesperson/n, salespeople, sales team|staff|rep, tech/n, help desk/n,
      helpline/n, hotline/n, call center|centre, service center|centre|department|plan, customer services,
      support team|staff, extended warranty/n, warrenty/n, guarantee/n, applecare, apple care,
      return policy/n, (the) people (there|here|who|at|working), treatment, manners,
      (a|the|warm|friendly) welcome, housekeeping, survice, servise, waitor/n, waitres, (the|a|their) staffs,
      speed of service, genius bar, after sales support|service, (the|their) repair|repairs (<copula>|took),
      tech guy/n, support staff|agent|rep|line, customer service rep|agent|representative|department,
      phone|online|chat support, live chat, repair service|center|centre|shop,
      warranty service|coverage|period, service contract/n, protection plan/n, insurance, geek squad,
      return process, exchange policy, rma,
      bellmen, doormen, bell staff|captain, innkeeper/n, night porter|manager, turndown|turn down service,
      maid service, (the|all) ladies|girls|guys|lady|girl|man|gentleman|woman (at|on the? front|desk|reception),
      restaurant|dinner|sightseeing recommendations, (<start>|and|but) everyone|everybody (<copula> <degree>? nice|lovely|great|kind|pleasant|wonderful),
      checking in|out (<copula>|took)
    ]
    implied_by: [
      friendly, welcoming, accommodating, professional, prompt, efficient, knowledgeable, waited, waiting,
      rushed, forgot, apologize/v, apologise/v, seated, treated, greeted, gracious, personable, cordial,
      hospitable, caring, speedy, promptly, courteously, smile/v, smiling, surly, curt, dismissive, aloof,
      indifferent, incompetent, clueless, unresponsive, disorganized, apology, attitude, on hold, hung up,
      yelled, refused, never came|checked|refilled, flag/v down, take/v forever, extra mile, above and beyond,
      feel/v welcome, well looked after, well taken care of, accomodating, curtious, refund/v, rush/v me|us,
      rushing, smug, attentively, neglected, abrupt, snooty, snobbish, slow,
      too much trouble, care less, nobody came|answered|cared, no one came|answered|cared, like royalty|family,
      out of their|his|her way, bend/v over backwards, bent over backwards, speak/v <word>? english,
      feel/v at home, no one helped, nobody helped
    ]
    named_by: [
      rude, rudely, attentive, inattentive, polite, impolite, courteous, ignored, condescending, arrogant,
      snotty, snobby, "took|takes over|almost|nearly? an|two|2|three|3 hour/n",
      "took|takes over|about|almost|nearly? <number>|twenty|thirty|forty minutes|mins",
      "took|takes|taking so|too|way|very too? long",
      (food|order|drinks|meal|appetizers|entrees|check|bill) took forever,
      (food|order|drinks|meal|appetizers|entrees|check|bill) never came, "wait/v for? forever|ages",
      "wait/v for? over|almost|nearly|about? <number>|an|twenty|thirty|forty minutes|mins|hour|hours",
      "(served|came|brought out?) quickly|promptly|fast|slowly", wrong order, order wrong, forgot my|our,
      had|have to ask|wait, upgraded us|me, disrespectful, unprofessional, unhelpful, helpful, unfriendly
    ]
  drinks:
    name: Drinks
    terms: [
      drink/n, beverage/n, wine/n, wine list/n, wine selection/n, beer/n, beer selection/n, ale/n, lager/n,
      cider/n, cocktail/n, martini/n, margarita/n, mojito/n, mimosa/n, sangria/n, sake, champagne/n,
      prosecco/n, whisky/n, whiskey/n, bourbon/n, vodka/n, gin/n, rum/n, tequila/n, liquor/n, booze/n,
      coffee/n, espresso/n, cappuccino/n, latte/n, tea/n, iced tea|coffee, juice/n, smoothie/n, milkshake/n,
      lemonade/n, soda/n, lassi/n, happy hour/n, wines by the glass, wine by the glass, house wine/n,
      red|white wine/n, bottle of wine, glass of wine, wine|drink|drinks|cocktail|beer|sake menu/n,
      cocktail|drink|beer|sake list/n, drink|sake selection/n, draft|draught|craft beer/n, pint/n, stout/n,
      ipa/n, merlot/n, pinot/n, cabernet/n, chardonnay/n, riesling/n, sauvignon/n, rioja/n, chianti/n,
      malbec/n, scotch, brandy/n, cognac/n, liqueur/n, daiquiri/n, daiquiries, bellini/n, cosmo/n, negroni/n, spritz,
      bloody mary/n, pina colada/n, caipirinha/n, mocktail/n, aperitif/n, americano/n, macchiato/n, mocha/n,
      chai, matcha, bubble tea/n, boba, hot chocolate, cocoa, shake, shakes, coke/n, cola/n, soft drink/n,
      kombucha/n, horchata/n, refill/n
    ]
    implied_by: [
      watered down
    ]
  food:
    name: Food
    terms: [
      food/n, meal/n, dish/n, cuisine/n, cooking/n, chef/n, kitchen/n, menu/n, plate/n, portion/n, serving/n,
      helping/n, ingredient/n, flavor/n, flavour/n, texture/n, seasoning/n, spice/n, presentation/n,
      selection/n, variety/n, specials, appetizer/n, entree/n, mains, side dish/n, dessert/n, snack/n,
      breakfast/n, brunch/n, lunch/n, dinner/n, supper/n, buffet/n, platter/n, tasting menu/n, takeout/n,
      takeaway/n, tapas, dim sum, bbq, barbecue/n, bread/n, toast/n, bagel/n, bun/n, roll/n, croissant/n,
      pastry/n, muffin/n, pancake/n, waffle/n, crepe/n, sandwich/n, wrap/n, burger/n, hamburger/n,
      cheeseburger/n, hot dog/n, pizza/n, slice/n, crust/n, dough/n, topping/n, pasta/n, spaghetti/n,
      lasagna/n, lasagne/n, ravioli/n, gnocchi/n, penne/n, linguine/n, risotto/n, noodle/n, ramen/n, pho/n,
      pad thai, rice/n, curry/n, naan/n, samosa/n, biryani/n, tikka/n, masala/n, kebab/n, gyro/n, falafel/n,
      hummus/n, taco/n, burrito/n, enchilada/n, quesadilla/n, nacho/n, guacamole/n, salsa/n, paella/n,
      dumpling/n, sushi/n, sashimi/n, tempura/n, tofu/n, soup/n, broth/n, stew/n, chowder/n, chili/n, salad/n,
      dressing/n, sauce/n, gravy/n, dip/n, cheese/n, mozzarella/n, butter/n, egg/n, omelet/n, omelette/n,
      meat/n, beef/n, steak/n, filet/n, fillet/n, ribeye/n, sirloin/n, brisket/n, rib/n, veal/n, lamb/n,
      chop/n, pork/n, ham/n, bacon/n, sausage/n, meatball/n, pastrami/n, chicken/n, wing/n, duck/n, turkey/n,
      foie gras, fish/n, seafood/n, salmon/n, tuna/n, cod/n, sea bass, trout/n, halibut/n, eel/n,
      yellowtail/n, shrimp/n, prawn/n, lobster/n, crab/n, oyster/n, mussel/n, clam/n, scallop/n, calamari/n,
      squid/n, octopus/n, caviar/n, ceviche/n, vegetable/n, veggie/n, potato/n, fries, chips, mash, tomato/n,
      onion/n, garlic/n, mushroom/n, spinach/n, asparagus/n, eggplant/n, avocado/n, bean/n, corn/n, olive/n,
      pickle/n, truffle/n, fruit/n, cake/n, cheesecake/n, cupcake/n, pie/n, tart/n, cookie/n, brownie/n,
      donut/n, doughnut/n, ice cream/n, gelato/n, sorbet/n, pudding/n, mousse/n, souffle/n, tiramisu/n,
      creme brulee, chocolate/n, yogurt/n, cereal/n, (the|a|<praise>|<blame>|no|in|of) taste,
      (main|first|second|each|every|three|five) course|courses, main course/n,
      (the|our|my|a|and|<praise>) starter|starters, (the|of|and|two) sides, eats, grub,
      (the|daily|lunch|dinner|today's) special, specialty/n, speciality/n, recipe/n, produce, cooks,
      sushi chef/n, chef's special/n, omakase, antipasto/n, antipasti, mezze, small plate/n, combo/n,
      spread/n, condiment/n, crumb/n, batter, marinade/n, garnish/n, leftovers, breakfast buffet/n,
      continental breakfast/n, baguette/n, focaccia/n, pita/n, tortilla/n, biscuit/n, scone/n, cornbread/n,
      flatbread/n, garlic bread|knots, bruschetta/n, pretzel/n, french toast, hash brown/n, granola/n,
      oatmeal/n, porridge/n, grits, benedict, frittata/n, quiche/n, panini/n, subs, hoagie/n, blt/n, slider/n,
      patty/n, cheesesteak/n, calzone/n, pepperoni/n, margherita/n, fettuccine/n, tagliatelle/n,
      pappardelle/n, rigatoni/n, tortellini/n, macaroni/n, mac and|n|& cheese, carbonara/n, bolognese/n,
      pesto/n, marinara/n, alfredo/n, parmesan/n, parmigiana/n, polenta/n, couscous, quinoa, udon/n, soba/n,
      lo|chow mein, fried rice, stir fry, wonton/n, gyoza/n, bao/n, spring|egg|summer roll/n, edamame/n,
      miso/n, teriyaki/n, maki/n, nigiri/n, toro/n, uni, roe, wasabi/n, katsu/n, bento/n, kimchi/n,
      bibimbap/n, bulgogi/n, satay/n, laksa/n, banh mi, dosa/n, dal, daal, paneer/n, korma/n, vindaloo/n,
      tandoori/n, pakora/n, roti/n, chutney/n, shawarma/n, kabob/n, souvlaki/n, moussaka/n, tzatziki/n,
      tagine/n, baklava/n, fajita/n, tamale/n, empanada/n, arepa/n, tostada/n, carnitas, mole, queso/n,
      chorizo/n, plantain/n, churro/n, schnitzel/n, pierogi/n, goulash/n, fondue/n, bisque/n, gazpacho/n,
      gumbo/n, jambalaya/n, casserole/n, meatloaf/n, roast, pot pie/n, fish and|n|& chips, tenderloin/n,
      porterhouse/n, rib eye/n, filet mignon, prime rib/n, short rib/n, shank/n, loin/n, cutlet/n, pork belly,
      pulled pork, corned beef, salami/n, prosciutto/n, charcuterie/n, pate/n, tartare/n, carpaccio/n,
      venison/n, rabbit/n, goat/n, quail/n, oxtail/n, liver/n, nugget/n, drumstick/n, skewer/n, snapper/n,
      swordfish/n, catfish/n, tilapia/n, haddock/n, mackerel/n, sardine/n, anchovy/n, monkfish/n, branzino/n,
      seabass, mahi/n, shellfish/n, crab cake/n, crabcake/n, crawfish/n, lox, coleslaw/n, slaw/n, lettuce/n,
      greens, kale/n, arugula/n, broccoli/n, cauliflower/n, cabbage/n, carrot/n, beet/n, artichoke/n,
      zucchini/n, squash/n, pumpkin/n, peppers, peas, lentil/n, chickpea/n, cucumber/n, sprouts, herb/n,
      basil/n, ginger/n, french fries, onion ring/n, potatos, puree/n, vinaigrette/n, mayo/n, aioli/n,
      ketchup/n, mustard/n, syrup/n, jam/n, cream/n, ricotta/n, burrata/n, feta/n, cheddar/n, brie/n,
      strawberry/n, berry/n, banana/n, mango/n, pineapple/n, peach/n, melon/n, coconut/n, nuts, cannoli/n,
      panna cotta, flan/n, custard/n, cobbler/n, crumble/n, sundae/n, macaron/n, eclair/n, strudel/n, fudge/n,
      frosting/n, icing/n, candy/n, sweets, popcorn/n, fare, desert, deserts, icecream/n, quantity/n,
      (the|a|our) cook, vinegar/n, mussles, sandwhich/n,
      (of|the|many|few|vegetarian|vegan|veggie|menu|food) choices|options,
      (<praise>|best) thai|indian|chinese|italian|mexican|japanese|korean|vietnamese|greek (in|<end>|i've|i),
      (the|a|<praise>|<blame>|cream|meat) filling, shu mai, shumai, hot sauce/n,
      crispy duck|beef|chicken|pork, prix|prixe fixe|fix menu, portion size/n, frites, amuse bouche/n,
      shabu shabu, hot pot/n
    ]
    implied_by: [
      delicious, tasty, yummy, yum, delish, scrumptious, mouthwatering, flavorful, flavourful, tasteless,
      flavorless, bland, fresh, stale, soggy, greasy, oily, salty, juicy, tender, crispy, chewy, rubbery,
      burnt, overcooked, undercooked, cooked, seasoned, inedible, edible, authentic, taste/v, savory, hearty,
      mushy, starving, delectable, succulent, luscious, appetizing, unappetizing, savoury, flavorsome, moist,
      fluffy, flaky, creamy, crunchy, buttery, spicy, zesty, filling, homemade, home made, to die for,
      melt/v in, mouth watering, raw, watery, gristly, fatty, rancid, spoiled, rotten, sour, burned, overdone,
      underdone, unseasoned, underseasoned, oversalted, microwaved, reheated, lukewarm, food poisoning,
      well prepared|seasoned|cooked, crave/v, devour/v, hungry, fresher, freshest, tastiest,
      (<copula>|too|so|very|bit|little|and) dry|tough, scrumptuous, nutritious, unripe, fishy, gamey, doughy,
      gooey, crisp
    ]
  cleanliness:
    name: Cleanliness
    terms: [
      cleanliness/n, hygiene/n, cleaning/n, dirt/n, dust/n, stain/n, mold/n, mould/n, cockroach/n, roach/n,
      bedbug/n, bed bug/n, mildew/n, grime, filth, cobweb/n, odor/n, odour/n, stench/n, ants, mice, rats,
      insects, sanitation, (bad|musty|weird|strange|strong|damp|sewage) smell
    ]
    implied_by: [
      smelled, smelt, stank, stinks
    ]
    named_by: [
      clean, cleaned, cleanest, spotless, spotlessly, immaculate, tidy, untidy, dirty, dirtiest, filthy,
      grubby, grimy, dusty, stained, moldy, mouldy, unclean, unhygienic, hygienic, unsanitary,
      sparkling clean, squeaky clean, pristine, unwashed, uncleaned, mildewed, infested, soiled, scuzzy,
      grungy, hair|hairs in|on the|my|our shower|bed|sink|bath|bathtub|tub|sheets|pillow|floor|drain,
      smell/v of|like mold|mould|smoke|urine|sewage|damp|cigarettes,
      smelly, musty, (been|be|much|lot|bit) cleaner
    ]
  price:
    name: Price
    terms: [
      price/n, pricing/n, cost, costs, value/n, value for money, money/n, bill/n, fee/n, charges, surcharge/n,
      deal/n, discount/n, subscription/n, prix fixe, price point|range, prices, tab, (the|our) check, tip,
      gratuity/n, deposit/n, resort fee/n, room rate/n, service charge/n, bucks, expense/n, markup/n,
      bargain/n, (the|a|room|nightly|daily|<praise>|<blame>|low|high|reasonable) rate|rates, price tag/n,
      rebate/n, coupon/n, pricetag/n,
      budget (option|choice|pick)
    ]
    implied_by: [
      worth the|its|their extra|cost, (<not>) worth it, free of charge
    ]
    named_by: [
      expensive, inexpensive, pricey, pricy, costly, overpriced, priced, affordable, cheap, cheaper, bargain,
      reasonably, overcharged, charged, rip off, ripoff, ripped off, worth the|every money|price|penny|cent,
      bang for the|your buck, over priced, exorbitant, extortionate, economical, budget friendly, dirt cheap,
      a steal, cost/v a fortune, arm and a leg, through the nose, money's worth, break/v|breaking the bank,
      waste of money, good|great|excellent|best|poor value|deal, pricier, cheapest, worth what,
      (they|hotel|and) charge|charges for|extra, for the price|money,
      for what you|we get|got, nickel and dime/v
    ]
