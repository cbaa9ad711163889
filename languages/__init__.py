"""The bundled language packs. Data only: this file lets Python find the folder."""
