"""Reading a report of ten hands, whatever its layout."""
