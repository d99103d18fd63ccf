"""Army text from the Warhammer app and from New Recruit: priced units, with their gear below."""
