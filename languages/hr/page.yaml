# The phrases of the page that differ from ../_hr-bs/page.yaml.
page:
  locale: hr
  words:
    by_week: Po tjednima
    week_of: "tjedan od {date}"
