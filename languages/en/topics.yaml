# What people give opinions on. Of two topics that list a word, the later has it.
topics:
  overall:
    name: Overall
    general: true
    terms: [
      place/n, restaurant/n, spot/n, joint/n, eatery/n, bistro/n, brasserie/n, diner/n, cafe/n, pub/n,
      pizzeria/n, steakhouse/n, establishment/n, venue/n, hotel/n, motel/n, hostel/n, inn/n, resort/n,
      guesthouse/n, b&b, property/n, apartment/n, accommodation/n, shop/n, store/n, company/n, business/n,
      product/n, item/n, purchase/n, experience/n, stay/n, visit/n
    ]
    implied_by: [
      come|came|coming|go|going|be back, return|returning, recommend/v, gem, must-visit
    ]
  quality:
    name: Quality
    general: true
    terms: [
      quality/n, build/n, build quality, construction/n, material/n, fabric/n, plastic/n, metal/n, leather/n,
      stitching/n, seam/n, zipper/n, zip/n, hinge/n, strap/n, handle/n, lid/n, finish, workmanship/n,
      craftsmanship/n, durability/n, reliability/n, hardware/n, casing/n, chassis/n, motherboard/n, part/n
    ]
    implied_by: [
      sturdy, flimsy, durable, shoddy, defective, faulty, broke, broken, ripped, tore, torn, cracked, snapped,
      leaks, leaked, leaking, well made, well built, poorly|cheaply made, fall|falls|fell|falling apart,
      reliable, unreliable
    ]
  design:
    name: Design
    general: true
    terms: [
      design/n, look, looks, style/n, styling/n, color/n, colour/n, shape/n, appearance/n, pattern/n,
      aesthetics
    ]
    implied_by: [
      sleek, stylish
    ]
  size:
    name: Size and fit
    general: true
    terms: [
      size/n, sizing/n, fit, length/n, width/n, weight/n, dimensions, portability/n
    ]
    implied_by: [
      fits, lightweight, bulky, portable, compact, tight, baggy, snug
    ]
  usability:
    name: Ease of use
    terms: [
      use, ease of use, usability/n, setup/n, set up, installation/n, assembly/n, instructions, manual/n,
      controls, button/n, keyboard/n, key/n, touchpad/n, trackpad/n, track pad/n, touch pad/n, mouse/n,
      remote/n, navigation/n, typing/n
    ]
    implied_by: [
      intuitive, user friendly, confusing, complicated, clunky, fiddly
    ]
  performance:
    name: Performance
    general: true
    terms: [
      performance/n, speed/n, power/n, processor/n, cpu/n, ram, memory/n, storage/n, hard drive/n, drive/n,
      ssd/n, graphics, graphics card/n, motor/n, fan, cooling/n, boot time/n, boot up, start up, startup/n,
      specs, gaming, suction/n, range/n, connection/n, connectivity/n, bluetooth/n, signal/n,
      reception quality, port/n, usb port/n, function/n, functionality/n
    ]
    implied_by: [
      powerful, laggy, lags, sluggish, overheats, overheating
    ]
  battery:
    name: Battery
    terms: [
      battery/n, battery life, charger/n, charging/n, power supply/n, power cord/n, power adapter/n,
      adapter/n, charging cable/n, charging port/n, cord/n, cable/n
    ]
    implied_by: [
      drains, drained
    ]
  picture:
    name: Screen and camera
    terms: [
      screen/n, display/n, monitor/n, touchscreen/n, touch screen/n, resolution/n, picture/n, picture quality,
      image/n, brightness/n, camera/n, webcam/n, lens/n, video quality
    ]
    implied_by: [
      blurry, pixelated, grainy
    ]
  sound:
    name: Sound
    terms: [
      sound, sound quality, audio/n, speaker/n, bass, volume/n, microphone/n, mic/n, headphone/n, earbud/n,
      noise cancellation|cancelling
    ]
    implied_by: [
      tinny, muffled
    ]
  app:
    name: App and software
    terms: [
      app/n, application/n, software/n, program/n, operating system/n, os, ios, android, interface/n, ui,
      feature/n, update/n, version/n, firmware/n, driver, drivers, website/n, site/n, login/n, account/n,
      password/n, notification/n, ad/n, advert/n, bug/n, glitch/n, sync/n, browser/n, game/n
    ]
    implied_by: [
      buggy, glitchy, crash/v, freezes
    ]
  delivery:
    name: Delivery
    terms: [
      delivery/n, delivery time/n, shipping/n, shipment/n, postage/n, courier/n,
      delivery driver|guy|man|person, rider/n, tracking/n, dispatch/n
    ]
    implied_by: [
      delivered, shipped
    ]
    named_by: [
      arrive/v late|early|quickly|fast|promptly, arrive/v|came|delivered on time, never arrived|came|delivered
    ]
  packaging:
    name: Packaging
    terms: [
      packaging/n, package/n, packing/n, box/n, parcel/n, wrapping/n, container/n, seal/n
    ]
    implied_by: [
      packaged, wrapped
    ]
  facilities:
    name: Facilities
    terms: [
      facility/n, amenity/n, wifi, wi-fi, internet/n, pool/n, swimming pool/n, gym/n,
      fitness center|centre|room, spa/n, sauna/n, jacuzzi/n, hot tub/n, parking/n, parking lot/n, car park/n,
      garage/n, valet/n, elevator/n, lift/n, stairs, lobby/n, lounge/n, corridor/n, hallway/n, shuttle/n,
      laundry/n, playground/n, kids club, grounds, building/n, business center|centre, meeting room/n,
      restroom/n, locker/n, entertainment/n
    ]
  room:
    name: Room
    terms: [
      room/n, bedroom/n, suite/n, cabin/n, studio/n, dorm/n, bed/n, mattress/n, pillow/n, sheets, linen/n,
      bedding/n, duvet/n, blanket/n, towel/n, bathroom/n, shower/n, bath/n, bathtub/n, tub/n, toilet/n,
      sink/n, toiletries, hot water, water pressure, air conditioning, air conditioner/n, aircon, ac, a / c,
      heating/n, heater/n, tv/n, television/n, fridge/n, refrigerator/n, minibar/n, microwave/n, kettle/n,
      coffee maker|machine, kitchenette/n, hairdryer/n, hair dryer/n, wardrobe/n, closet/n, balcony/n,
      window/n, curtain/n, carpet/n, furniture/n, furnishings, sofa/n, walls, soundproofing/n, sleep
    ]
    implied_by: [
      roomy
    ]
  location:
    name: Location
    terms: [
      location/n, neighborhood/n, neighbourhood/n, area/n, surroundings, position/n, beach/n, view/n,
      scenery/n, district/n, access/n, transport/n, public transport, transportation/n
    ]
    named_by: [
      located, situated, central, centrally, walking distance, walkable, secluded
    ]
  ambience:
    name: Atmosphere
    terms: [
      atmosphere/n, ambience/n, ambiance/n, vibe/n, decor/n, decoration/n, interior/n, setting/n,
      environment/n, space/n, dining room/n, dining area/n, seating/n, seating area/n, seat/n, chair/n,
      table/n, booth/n, bar/n, patio/n, terrace/n, garden/n, courtyard/n, rooftop/n, deck/n, music/n, band/n,
      dj/n, jazz/n, lighting/n, candle/n, artwork/n, crowd/n, clientele/n, scene/n, mood/n, feel, noise/n,
      noise level/n, acoustics
    ]
    implied_by: [
      cozy, cosy, romantic, noisy, loud, quiet, crowded, cramped, intimate, charming, cute, quaint, trendy,
      chic, hip, elegant, lively, relaxing, relaxed, peaceful, laid back, decorated, stuffy, dated, rundown,
      run down, spacious, comfortable, comfy, uncomfortable, homey, inviting
    ]
  service:
    name: Service
    terms: [
      service/n, staff, waitstaff, wait staff, waiter/n, waitress/n, server/n, host/n, hostess/n, bartender/n,
      barman/n, barista/n, sommelier/n, maitre d, busboy/n, manager/n, management/n, owner/n, employee/n,
      worker/n, personnel/n, team/n, crew/n, receptionist/n, reception/n, front desk/n, concierge/n,
      housekeeper/n, porter/n, doorman/n, cashier/n, salesman/n, seller/n, vendor/n, agent/n,
      representative/n, rep/n, technician/n, customer service|support|care, support/n, tech|technical support,
      warranty/n, refund/n, repair/n, communication/n, hospitality/n, attitude/n, attention/n, reservation/n,
      booking/n, check in, checkin, check out, checkout, room service, wait, wait|waiting time, queue/n
    ]
    implied_by: [
      friendly, unfriendly, helpful, unhelpful, welcoming, accommodating, professional, unprofessional,
      prompt, efficient, slow, knowledgeable, waited, waiting, rushed, forgot, apologize/v, apologise/v,
      seated, treated, greeted
    ]
    named_by: [
      rude, rudely, attentive, inattentive, polite, impolite, courteous, ignored, condescending, arrogant,
      snotty, snobby
    ]
  drinks:
    name: Drinks
    terms: [
      drink/n, beverage/n, wine/n, wine list/n, wine selection/n, beer/n, beer selection/n, ale/n, lager/n,
      cider/n, cocktail/n, martini/n, margarita/n, mojito/n, mimosa/n, sangria/n, sake, champagne/n,
      prosecco/n, whisky/n, whiskey/n, bourbon/n, vodka/n, gin/n, rum/n, tequila/n, liquor/n, booze/n,
      coffee/n, espresso/n, cappuccino/n, latte/n, tea/n, iced tea|coffee, juice/n, smoothie/n, milkshake/n,
      lemonade/n, soda/n, lassi/n, happy hour/n
    ]
    implied_by: [
      watered down
    ]
  food:
    name: Food
    terms: [
      food/n, meal/n, dish/n, cuisine/n, cooking/n, chef/n, kitchen/n, menu/n, fare, plate/n, course/n,
      portion/n, serving/n, helping/n, ingredient/n, flavor/n, flavour/n, taste, texture/n, seasoning/n,
      spice/n, presentation/n, selection/n, variety/n, specials, appetizer/n, starter/n, entree/n, mains,
      side dish/n, sides, dessert/n, snack/n, breakfast/n, brunch/n, lunch/n, dinner/n, supper/n, buffet/n,
      platter/n, tasting menu/n, takeout/n, takeaway/n, tapas, dim sum, bbq, barbecue/n, bread/n, toast/n,
      bagel/n, bun/n, roll/n, croissant/n, pastry/n, muffin/n, pancake/n, waffle/n, crepe/n, sandwich/n,
      wrap/n, burger/n, hamburger/n, cheeseburger/n, hot dog/n, pizza/n, slice/n, crust/n, dough/n, topping/n,
      pasta/n, spaghetti/n, lasagna/n, lasagne/n, ravioli/n, gnocchi/n, penne/n, linguine/n, risotto/n,
      noodle/n, ramen/n, pho/n, pad thai, rice/n, curry/n, naan/n, samosa/n, biryani/n, tikka/n, masala/n,
      kebab/n, gyro/n, falafel/n, hummus/n, taco/n, burrito/n, enchilada/n, quesadilla/n, nacho/n,
      guacamole/n, salsa/n, paella/n, dumpling/n, sushi/n, sashimi/n, tempura/n, tofu/n, soup/n, broth/n,
      stew/n, chowder/n, chili/n, salad/n, dressing/n, sauce/n, gravy/n, dip/n, cheese/n, mozzarella/n,
      butter/n, egg/n, omelet/n, omelette/n, meat/n, beef/n, steak/n, filet/n, fillet/n, ribeye/n, sirloin/n,
      brisket/n, rib/n, veal/n, lamb/n, chop/n, pork/n, ham/n, bacon/n, sausage/n, meatball/n, pastrami/n,
      chicken/n, wing/n, duck/n, turkey/n, foie gras, fish/n, seafood/n, salmon/n, tuna/n, cod/n, sea bass,
      trout/n, halibut/n, eel/n, yellowtail/n, shrimp/n, prawn/n, lobster/n, crab/n, oyster/n, mussel/n,
      clam/n, scallop/n, calamari/n, squid/n, octopus/n, caviar/n, ceviche/n, vegetable/n, veggie/n, potato/n,
      fries, chips, mash, tomato/n, onion/n, garlic/n, mushroom/n, spinach/n, asparagus/n, eggplant/n,
      avocado/n, bean/n, corn/n, olive/n, pickle/n, truffle/n, fruit/n, cake/n, cheesecake/n, cupcake/n,
      pie/n, tart/n, cookie/n, brownie/n, donut/n, doughnut/n, ice cream/n, gelato/n, sorbet/n, pudding/n,
      mousse/n, souffle/n, tiramisu/n, creme brulee, chocolate/n, yogurt/n, cereal/n
    ]
    implied_by: [
      delicious, tasty, yummy, yum, delish, scrumptious, mouthwatering, flavorful, flavourful, tasteless,
      flavorless, bland, fresh, stale, soggy, greasy, oily, salty, juicy, tender, crispy, chewy, rubbery,
      burnt, overcooked, undercooked, cooked, seasoned, inedible, edible, authentic, taste/v, savory, hearty,
      mushy, starving
    ]
  cleanliness:
    name: Cleanliness
    terms: [
      cleanliness/n, hygiene/n, cleaning/n, housekeeping/n, dirt/n, dust/n, stain/n, mold/n, mould/n,
      cockroach/n, roach/n, bedbug/n, bed bug/n
    ]
    implied_by: [
      smelly, smelled, smelt, musty, stank, stinks
    ]
    named_by: [
      clean, cleaned, cleanest, spotless, spotlessly, immaculate, tidy, untidy, dirty, dirtiest, filthy,
      grubby, grimy, dusty, stained, moldy, mouldy, unclean, unhygienic, hygienic, unsanitary
    ]
  price:
    name: Price
    terms: [
      price/n, pricing/n, price tag/n, cost, costs, value/n, value for money, money/n, bill/n, rate/n, fee/n,
      charges, surcharge/n, deal/n, discount/n, subscription/n, prix fixe
    ]
    implied_by: [
      worth, free
    ]
    named_by: [
      expensive, inexpensive, pricey, pricy, costly, overpriced, priced, affordable, cheap, cheaper, bargain,
      reasonably, overcharged, charged, rip off, ripoff, ripped off, worth the|every money|price|penny|cent,
      bang for the|your buck
    ]
